"""The lawyer's client cannot be hanged on the next day."""

from rulepacks.cattani.earnings import Merit, earn
from rulepacks.cattani.night import Night, night_action
from rulepacks.cattani.terms import LAWYER, Draft
from tgmafia.engine import Intent, Seat, anyone_alive

DEFEND = night_action("defend", Intent.HELP, anyone_alive)


def take_client(night: Night) -> None:
    night.draft.remember(lawyers_client=None)
    for order in night.orders(DEFEND):
        night.draft.remember(lawyers_client=order.target)
        night.draft.explain("retained", player=order.seat, target=order.target)


def appeal(draft: Draft, condemned: Seat) -> bool:
    """Call off the hanging, if the condemned is the client."""
    if condemned != draft.memory.lawyers_client:
        return False
    (lawyer,) = draft.game.seats_of(role=LAWYER, dead_too=True)
    draft.announce("defended", player=condemned)
    draft.explain("defended", player=lawyer, target=condemned)
    earn(draft, lawyer, Merit.DEFENCE)
    return True
