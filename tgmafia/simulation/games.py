"""One game among computer players, with no clock and no chat."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct, field

from tgmafia.engine import Game, Pack, Setting, Setup, deal, possible_casts, set_up
from tgmafia.players import History
from tgmafia.simulation.table import Table

T = TypeVar("T", bound=Table)

UNFINISHED = "unfinished"
"""The outcome of a game that was given up after `MAX_TURNS` phases."""


class Plan(Struct, frozen=True):
    """What is played. A game depends on this and on its own number alone."""

    pack: str
    cast: tuple[str, ...]
    seed: str = "0"
    options: dict[str, Setting] = field(default_factory=dict)
    at_random: tuple[str, ...] = ()
    """Whoever is on one of these sides plays at random, as a yardstick."""
    setup: Setup | None = None
    """With one, each game draws its own cast, and `cast` is any of that size."""


class Played(NamedTuple):
    outcome: str
    rounds: int


def play(pack: Pack[Any], plan: Plan, number: int) -> Played:
    *_, (game, _) = phases(pack, plan, number)
    return Played(game.result.outcome if game.result else UNFINISHED, game.round)


def phases(pack: Pack[Any], plan: Plan, number: int) -> Iterator[tuple[Game[Any], History]]:
    """The game as each phase opens, and as it ends."""
    table = seat_players(pack, plan, number, Table)
    yield table.game, table.history
    while not table.is_over:
        table.play_phase()
        yield table.game, table.history


def seat_players(pack: Pack[Any], plan: Plan, number: int, kind: type[T]) -> T:
    pack, seed = set_up(pack, plan.setup), f"{plan.seed}/{number}"
    options = {**pack.defaults_for(len(plan.cast)), **plan.options}
    roles = deal(pack, seed, len(plan.cast), options, () if plan.setup else plan.cast)
    casts = possible_casts(pack, len(roles), options) if plan.setup else [plan.cast]
    return kind(pack, seed, roles, options, History(pack, casts=casts, salt=seed), plan.at_random)
