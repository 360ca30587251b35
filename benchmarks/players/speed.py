"""Games in a second, and the time of one decision, both in CPU time."""

from collections.abc import Callable
from functools import partial
from statistics import median, quantiles
from time import process_time
from typing import TypeVar

from benchmarks.players.tables import Series, outcome_of
from tgmafia.engine import Give, Seat, Statement
from tgmafia.garbage_collection import make_collections_short
from tgmafia.players import Cue
from tgmafia.simulation.table import Table

T = TypeVar("T")

_GAMES_FOR_A_LARGE_ONE = 40


class TimedTable(Table):
    """Nothing that another seat has worked out is kept, as in the bot when one player moves alone."""

    seconds: list[float]

    def orders_of(self, seat: Seat) -> list[Give]:
        return self._timed(partial(super().orders_of, seat))

    def statements_of(self, seat: Seat, cue: Cue) -> list[Statement]:
        return self._timed(partial(super().statements_of, seat, cue))

    def _timed(self, decide: Callable[[], list[T]]) -> list[T]:
        self.history.gossip.conclusions.clear()
        began = process_time()
        if decision := decide():
            self.seconds.append(process_time() - began)
        return decision


def speed(games: int) -> None:
    for series in (Series.of("classic", 10), Series.of("open", 9, "matrix6")):
        began = process_time()
        for table in series.tables(games, Table):
            outcome_of(table)
        print(f"{series.name}: {games / (process_time() - began):.0f} games a second", flush=True)
    # Decisions are timed as the bot makes them.
    make_collections_short()
    for series in (Series.of("classic", 30), Series.of("cattani", 30), Series.of("open", 30, "chaos")):
        seconds: list[float] = []
        for timed in series.tables(games // _GAMES_FOR_A_LARGE_ONE or 1, TimedTable):
            timed.seconds = seconds
            outcome_of(timed)
        middle, high, most = (1000 * each for each in (median(seconds), quantiles(seconds, n=100)[-1], max(seconds)))
        print(f"{series.name}: {len(seconds)} decisions, median {middle:.1f} ms, p99 {high:.1f}, longest {most:.1f}")
