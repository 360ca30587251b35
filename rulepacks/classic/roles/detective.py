"""The detective checks a player's side or, from night 2, shoots."""

from rulepacks.classic.night import Night
from rulepacks.classic.terms import NIGHT, TOWN, Asking
from tgmafia.engine import Action, Intent, Role, target

ARMED_FROM = 2


def is_armed(asking: Asking) -> bool:
    return asking.me.alive and asking.game.round >= ARMED_FROM


CHECK = Action("check", (NIGHT,), (target(),), intent=Intent.INVESTIGATE)
SHOOT = Action("shoot", (NIGHT,), (target(),), when=is_armed, intent=Intent.HARM)

DETECTIVE = Role("detective", TOWN, (CHECK, SHOOT))


def investigate(night: Night) -> None:
    for order in night.orders(CHECK):
        side = night.apparent_side(order.target)
        night.draft.tell(order.seat, "side", player=order.target, side=side)
        night.draft.explain("checked", player=order.seat, target=order.target, side=side)


def shoot(night: Night) -> None:
    for order in night.orders(SHOOT):
        night.attack(order)
