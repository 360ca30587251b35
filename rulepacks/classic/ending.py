"""The three-way ending. It goes by sides, so it also holds for roles that a subclass adds."""

from rulepacks.classic.roles.jester import JESTER
from rulepacks.classic.terms import MAFIA, TOWN, Game
from tgmafia.engine import Result


def result(game: Game) -> Result | None:
    ending = _winning_side(game)
    return ending and Result(ending.outcome, ending.winners + game.memory.early_winners)


def _winning_side(game: Game) -> Result | None:
    living = game.living
    lone_killers = [player for player in living if player.side not in (TOWN, MAFIA) and player.role != JESTER.id]
    if lone_killers:
        return Result(lone_killers[0].role, tuple(killer.seat for killer in lone_killers)) if len(living) <= 2 else None
    gang = len(game.seats_of(side=MAFIA))
    if 0 < gang < len(living) - gang:
        return None
    side = MAFIA if gang else TOWN
    return Result(side, game.seats_of(side=side, dead_too=True))
