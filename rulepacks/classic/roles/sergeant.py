"""The sergeant shares a room and the results with the detective, and succeeds him."""

from rulepacks.classic.night import Night
from rulepacks.classic.roles.detective import CHECK, DETECTIVE
from rulepacks.classic.terms import TOWN, Draft, Game
from tgmafia.engine import Role, Seat

SERGEANT = Role("sergeant", TOWN, may_become=(DETECTIVE.id,))


def rooms(game: Game) -> dict[str, list[Seat]]:
    """A detective who was dealt no sergeant needs no room."""
    police = [player for player in game.players if player.role in (DETECTIVE.id, SERGEANT.id)]
    return {"police": [player.seat for player in police if player.alive]} if len(police) > 1 else {}


def read_report(night: Night) -> None:
    sergeants = night.draft.game.seats_of(role=SERGEANT.id)
    for order in night.orders(CHECK):
        night.draft.tell(sergeants, "side", player=order.target, side=night.apparent_side(order.target))


def promote(draft: Draft) -> None:
    sergeants = draft.game.seats_of(role=SERGEANT.id)
    if sergeants and not draft.game.seats_of(role=DETECTIVE.id):
        draft.set_role(sergeants[0], DETECTIVE.id)
        draft.tell(sergeants[0], "became", wording="promoted", role=DETECTIVE.id)
