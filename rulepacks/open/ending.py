"""Who wins: O21."""

from collections.abc import Sequence

from rulepacks.open.kit import ABILITIES, SURVIVOR
from rulepacks.open.phases import following
from rulepacks.open.terms import ALONE, CULT, MAFIA, TOWN, WHITE_FLAG, Game, design_of, trait
from tgmafia.engine import Result, RoleDesign, Seat

DRAW = "draw"
QUIET_ROUNDS = 5
"""So many running, with nobody leaving, end in a draw."""


def is_lone_killer(design: RoleDesign) -> bool:
    return design.side == ALONE and any(ABILITIES[name].is_deadly for name in design.abilities)


def outcome(living: Sequence[RoleDesign], white_flag: int) -> str | None:
    sides = [design.side for design in living]
    killers, cult, mafia = sum(map(is_lone_killer, living)), sides.count(CULT), sides.count(MAFIA)
    if mafia <= white_flag:
        mafia = 0
    if not living:
        return DRAW
    if killers:
        return ALONE if killers == 1 and len(living) <= 2 else None
    if not mafia and not cult:
        return TOWN
    if not cult and 2 * mafia >= len(living):
        return MAFIA
    return CULT if not mafia and 2 * cult >= len(living) else None


def result(game: Game) -> Result | None:
    if game.memory.avenger:
        return None
    roles = game.memory.roles
    ending = outcome([roles[player.role] for player in game.living], WHITE_FLAG.of(game)) or _stalemate(game)
    if ending is None:
        return None
    survivors = [seat for seat in game.seats_of() if trait(game, seat, SURVIVOR)]
    return Result(ending, (*_victors(game, ending), *game.memory.early_winners, *survivors))


def _stalemate(game: Game) -> str | None:
    if game.round - game.memory.last_loss < QUIET_ROUNDS:
        return None
    _, is_round_over = following(game)
    return DRAW if is_round_over else None


def _victors(game: Game, ending: str) -> Sequence[Seat]:
    if ending == ALONE:
        return [seat for seat in game.seats_of() if is_lone_killer(design_of(game, seat))]
    return game.seats_of(side=ending, dead_too=True)
