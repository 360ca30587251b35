"""H1 and H2: the end, and the duel."""

from rulepacks.hyper.memory import Draft, Game
from rulepacks.hyper.roles import elusive
from rulepacks.hyper.terms import CULT, LONER, MAFIA, NEUTRAL, NIGHT, TOWN
from tgmafia.engine import Result

DUEL_NIGHTS = 2


def declare_duel(draft: Draft) -> None:
    game = draft.game
    if game.memory.duel_ends is None and sorted(player.side for player in game.living) == [LONER, MAFIA]:
        draft.remember(duel_ends=game.round + DUEL_NIGHTS)
        draft.announce("duel")


def result(game: Game) -> Result | None:
    neutrals = game.seats_of(side=NEUTRAL)
    if neutrals and len(neutrals) == len(game.living):
        return Result(NEUTRAL, neutrals)
    if side := _winning_side(game):
        return Result(side, game.seats_of(side=side, dead_too=True) + neutrals)
    if game.phase == NIGHT and game.round == game.memory.duel_ends:
        return Result(MAFIA, game.seats_of(side=MAFIA, dead_too=True) + game.seats_of(side=LONER))
    return None


def _winning_side(game: Game) -> str | None:
    sides = [player.side for player in game.living]
    if LONER in sides:
        return LONER if len(sides) == 1 else None
    if MAFIA not in sides:
        return CULT if _final_count(game, CULT) > _final_count(game, TOWN) else TOWN
    return MAFIA if sides.count(MAFIA) >= sides.count(TOWN) + sides.count(CULT) else None


def _final_count(game: Game, side: str) -> int:
    return sum(elusive.heads(game.player(seat)) for seat in game.seats_of(side=side) if seat != game.memory.marked)
