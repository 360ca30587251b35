"""The lawyer is on the mafia's side but does not know it by face. His client checks as town."""

from rulepacks.classic.night import Night
from rulepacks.classic.terms import MAFIA, NIGHT, TOWN
from tgmafia.engine import Action, Intent, Role, target

DEFEND = Action("defend", (NIGHT,), (target(),), intent=Intent.HELP)

LAWYER = Role("lawyer", MAFIA, (DEFEND,), may_become=("don",))


def defend(night: Night) -> None:
    for order in night.orders(DEFEND):
        night.disguises[order.target] = TOWN
        night.draft.explain("defended", player=order.seat, target=order.target)
