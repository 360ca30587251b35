"""The vagabond sees who visited a player."""

from rulepacks.classic.night import Night
from rulepacks.classic.terms import NIGHT, TOWN
from tgmafia.engine import Action, Intent, Role, target, visitors

WATCH = Action("watch", (NIGHT,), (target(),), intent=Intent.INVESTIGATE)

VAGABOND = Role("vagabond", TOWN, (WATCH,))


def watch(night: Night) -> None:
    for order in night.orders(WATCH):
        seen = tuple(seat for seat in visitors(night.in_force, order.target) if seat != order.seat)
        night.draft.tell(order.seat, "visitors", player=order.target, visitors=seen)
        night.draft.explain("watched", player=order.seat, target=order.target)
