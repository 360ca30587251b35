"""The maniac kills every night, for himself alone."""

from rulepacks.classic.night import Night
from rulepacks.classic.terms import ALONE, NIGHT
from tgmafia.engine import Action, Intent, Role, target

MURDER = Action("murder", (NIGHT,), (target(),), intent=Intent.HARM)

MANIAC = Role("maniac", ALONE, (MURDER,))


def murder(night: Night) -> None:
    for order in night.orders(MURDER):
        night.attack(order)
