"""The werewolf has no move and no side until he takes those of the first loner to fall."""

from rulepacks.mayor.shifts import is_ghost, team_of
from rulepacks.mayor.terms import COLOURLESS, WEREWOLF, Game
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Role

ROLE = Role(WEREWOLF, COLOURLESS)


def possible_roles(game: Game) -> set[str]:
    """What a changed werewolf may be, for all that the group knows. It sees him die, as a role falls a second time."""
    fallen = {player.role for player in game.players if not player.alive and not team_of(player)}
    if not any(player.role in fallen for player in game.living):
        return set()
    # A game that was stored before `skins` has none.
    return set(game.memory.skins) or fallen


def change(turn: Turn) -> None:
    draft, game = turn.draft, turn.game
    ghosts = list(filter(is_ghost, map(game.player, turn.killers)))
    for seat in game.seats_of(role=WEREWOLF):
        if ghosts and not game.player(seat).removed:
            fallen = ghosts[0]
            draft.remember(skins=tuple(sorted(ghost.role for ghost in ghosts)))
            draft.set_role(seat, fallen.role)
            draft.set_side(seat, fallen.side)
            draft.tell(seat, "became", wording=WEREWOLF, role=fallen.role)
            draft.explain("became", player=seat, role=fallen.role)
