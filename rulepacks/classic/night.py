"""What the steps of one night hand on to each other."""

from collections import defaultdict

from rulepacks.classic.deaths import die
from rulepacks.classic.terms import Draft
from tgmafia.engine import Action, Order, Seat


class Night:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.healers: dict[Seat, list[Seat]] = defaultdict(list)
        self.attacked: set[Seat] = set()

    def orders(self, action: Action) -> list[Order]:
        """In seat order, so that it never matters who tapped first."""
        return sorted(self.draft.game.orders_for(action.id), key=lambda order: order.seat)

    def attack(self, order: Order) -> None:
        self.attacked.add(order.target)
        self.draft.explain("attacked", player=order.seat, target=order.target)


def dawn(night: Night) -> None:
    """All attacks land together, so a victim's own move still counts."""
    draft = night.draft
    victims = sorted(night.attacked - night.healers.keys())
    for seat in sorted(night.attacked & night.healers.keys()):
        draft.tell(night.healers[seat], "saved", player=seat)
        draft.explain("survived", player=seat)
        if seat not in night.healers[seat]:
            draft.tell(seat, "rescued")
    for seat in victims:
        die(draft, seat, "killed")
    if not victims:
        draft.announce("quiet_night")
