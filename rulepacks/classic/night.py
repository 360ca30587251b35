"""What the steps of one night hand on to each other."""

from collections.abc import Callable, Iterable

from rulepacks.classic.deaths import die
from rulepacks.classic.terms import SHOW_KILLERS, Draft
from tgmafia.engine import Action, Order, Seat


class Night:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        # In seat order, so that it never matters who tapped first.
        self.in_force = sorted(draft.game.orders, key=lambda order: order.seat)
        self.disguises: dict[Seat, str] = {}
        self.doomed: set[Seat] = set()
        self.attackers: dict[Seat, list[str]] = {}

    def orders(self, action: Action) -> list[Order]:
        return [order for order in self.in_force if order.action == action.id]

    def apparent_side(self, seat: Seat) -> str:
        return self.disguises.get(seat, self.draft.game.player(seat).side)

    def cancel(self, order: Order, reason: str) -> None:
        """No later step sees the order, so no role has to ask whether it was stopped."""
        self.in_force.remove(order)
        self.draft.explain(reason, player=order.seat, target=order.target)

    def attack(self, order: Order, *, by: str = "") -> None:
        """`by` is what the town may be told instead of the attacker's role."""
        if self.draft.game.player(order.target).removed:
            self.cancel(order, "gone")
        else:
            self.doomed.add(order.target)
            self.attackers.setdefault(order.target, []).append(by or self.draft.game.player(order.seat).role)
            self.draft.explain("attacked", player=order.seat, target=order.target)


NightStep = Callable[[Night], None]


def resolve_night(steps: Iterable[NightStep], draft: Draft) -> None:
    """All attacks land together after the last step, so a victim's own move still counts."""
    night = Night(draft)
    for night_step in steps:
        night_step(night)
    for seat in sorted(night.doomed):
        die(draft, seat, "killed")
        if SHOW_KILLERS.of(draft.game) and seat in night.attackers:
            # Sorted and without repeats, so that it tells neither the killers' seats nor their number.
            draft.announce("killers", player=seat, by=tuple(sorted(set(night.attackers[seat]))))
    if not night.doomed:
        draft.announce("quiet_night")
