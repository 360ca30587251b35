"""The werewolf has no move and no side until he takes those of the first loner to fall."""

from rulepacks.mayor.shifts import is_ghost
from rulepacks.mayor.terms import COLOURLESS, WEREWOLF
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Role

ROLE = Role(WEREWOLF, COLOURLESS)


def change(turn: Turn) -> None:
    draft, game = turn.draft, turn.game
    fallen = next(filter(is_ghost, map(game.player, turn.killers)), None)
    for seat in game.seats_of(role=WEREWOLF):
        if fallen and not game.player(seat).removed:
            draft.set_role(seat, fallen.role)
            draft.set_side(seat, fallen.side)
            draft.tell(seat, "became", wording=WEREWOLF, role=fallen.role)
            draft.explain("became", player=seat, role=fallen.role)
