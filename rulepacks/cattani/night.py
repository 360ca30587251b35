"""What all night actions have in common, and what the steps of one night hand on to each other."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from rulepacks.cattani.terms import NIGHT, Asking, Draft
from tgmafia.engine import Action, Caption, Intent, Order, Remark, Seat, is_alive, others_alive, remark, target

_SLOT = "night"
# Eleven phrases of this length still fit into one morning's message.
_PHRASE = Caption(max_length=200, inline=True)


def night_action(
    action_id: str,
    intent: Intent,
    targets: Callable[[Asking], Iterable[Seat]] = others_alive,
    *,
    when: Callable[[Asking], bool] = is_alive,
    team: str | None = None,
    wording: str = "",
) -> Action:
    params = (target(targets),)
    return Action(action_id, (NIGHT,), params, when, _SLOT, caption=_PHRASE, team=team, intent=intent, wording=wording)


class Night:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        # In seat order, so that it never matters who tapped first.
        self.deeds = sorted((order for order in draft.game.orders if order.slot == _SLOT), key=lambda order: order.seat)
        """The night actions that are not void."""
        self.patient: Seat | None = None
        self.patient_was_spared = False
        self.victims: set[Seat] = set()
        self.vouched_for: set[Seat] = set()
        """Those whose role the town has seen tonight."""
        self.news: dict[Seat, list[Remark]] = defaultdict(list)
        """For each sender, what the morning report says of his deed, if it names anyone."""

    def orders(self, action: Action, *roles: str) -> list[Order]:
        """The deeds of this kind: by these roles, or by any."""
        return [
            order
            for order in self.deeds
            if order.action == action.id and (not roles or self.role_of(order.seat) in roles)
        ]

    def role_of(self, seat: Seat) -> str:
        return self.draft.game.player(seat).role

    def show_role(self, order: Order) -> None:
        role = self.role_of(order.target)
        self.draft.tell(order.seat, "role", player=order.target, role=role)
        self.draft.explain("learned", player=order.seat, target=order.target, role=role)

    def kill(self, order: Order, victim: Seat, cause: str) -> None:
        """The victim stays alive until the morning, since everything happens at once."""
        self.victims.add(victim)
        self.news[order.seat].append(remark("killed", wording=cause, player=victim, by=cause))
