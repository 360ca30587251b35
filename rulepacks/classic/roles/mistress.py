"""The mistress's guest loses his night action and the next day's vote."""

from rulepacks.classic.night import Night
from rulepacks.classic.terms import NIGHT, TOWN, TRIAL, VOTE, Game
from tgmafia.engine import Action, Intent, Order, Role, target

DISTRACT = Action("distract", (NIGHT,), (target(),), intent=Intent.HINDER)

MISTRESS = Role("mistress", TOWN, (DISTRACT,))


def distract(night: Night) -> None:
    draft, visits = night.draft, night.orders(DISTRACT)
    guests = tuple(sorted({order.target for order in visits}))
    draft.remember(voteless=guests)
    draft.tell(guests, "distracted")
    for order in visits:
        draft.explain("distracted", player=order.seat, target=order.target)
    for order in [order for order in night.in_force if order.seat in guests and order not in visits]:
        night.cancel(order, "blocked")


def objection(game: Game, order: Order) -> str | None:
    """The guest keeps his forms and is refused in private, so that nothing built from the forms can mark him out."""
    return "distracted" if game.phase in (VOTE, TRIAL) and order.seat in game.memory.voteless else None
