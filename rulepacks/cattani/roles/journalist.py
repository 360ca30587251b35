"""Once a day the journalist may print whatever he likes, unsigned."""

from rulepacks.cattani.terms import DAY, Draft
from tgmafia.engine import Action, Kind, Order, Param

NEWSPAPER = "newspaper"


def _print(draft: Draft, order: Order) -> None:
    draft.announce(NEWSPAPER, text=order.args[0])
    draft.explain("published", player=order.seat)


PUBLISH = Action(
    "publish", (DAY,), (Param("text", Kind.TEXT, max_length=1000),), slot=NEWSPAPER, final=True, at_once=_print
)
