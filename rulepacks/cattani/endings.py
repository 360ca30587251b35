"""When the game is over, and who has won."""

from rulepacks.cattani import terms
from rulepacks.cattani.terms import INDEPENDENT, MAFIA, MAFIOSO, MANIAC, NIGHT, ROLL_CALL, TOWN, Game
from tgmafia.engine import Result, Whole

DRAW = "draw"
QUIET_ROUNDS = Whole("quiet_rounds", 3, 1, 999)

_MAFIAS_OBSTACLES = (terms.INSPECTOR, terms.DOCTOR, MANIAC)
_MANIACS_OBSTACLES = (terms.INSPECTOR, terms.DOCTOR, terms.COURTESAN, terms.HITMAN)


def result(game: Game) -> Result | None:
    """Judged only in the morning, and when the day's proceedings are over."""
    if game.phase == ROLL_CALL or game.memory.case:
        return None
    if not game.living:
        return Result(DRAW, ())
    if side := _victor(game):
        return Result(side, game.seats_of(side=side, dead_too=True) + game.seats_of(side=INDEPENDENT))
    if game.phase != NIGHT and quiet_rounds_left(game) <= 1:
        return Result(DRAW, ())
    return None


def quiet_rounds_left(game: Game) -> int:
    """How many rounds, this one included, will make a draw if nobody goes out."""
    return game.memory.last_loss + QUIET_ROUNDS.of(game) - game.round + 1


def _victor(game: Game) -> str | None:
    roles = [player.role for player in game.living]
    if MAFIOSO in roles:
        outsiders = len(roles) - len(game.seats_of(side=MAFIA))
        is_unopposed = not any(role in roles for role in _MAFIAS_OBSTACLES)
        return MAFIA if is_unopposed and roles.count(MAFIOSO) > outsiders else None
    if MANIAC in roles:
        return MANIAC if len(roles) <= 2 and not any(role in roles for role in _MANIACS_OBSTACLES) else None
    return TOWN
