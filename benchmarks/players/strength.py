"""How often a side wins against weaker players, beside how often those would in its place. The deals are the same."""

from collections.abc import Sequence
from itertools import product
from math import sqrt
from statistics import mean, stdev

from benchmarks.players.released import MixedTable
from benchmarks.players.tables import Series, outcome_of, share
from tgmafia.players import Level
from tgmafia.simulation.table import Table

_Z_95 = 1.96
_FEWER_OF_THE_SLOWEST = 0.3


def against_released(games: int) -> None:
    for series in (Series.of("classic", 10), Series.of("open", 9, "matrix6")):
        _measure_each_side(series, games, MixedTable, "released")


def against_random(games: int) -> None:
    for table in (("classic", 10), ("open", 9, "matrix6"), ("mayor", 12), ("cattani", 12)):
        _measure_each_side(Series.of(*table), games, Table, "at_random")
    _measure_each_side(Series.of("hyper", 16), max(2, round(games * _FEWER_OF_THE_SLOWEST)), Table, "at_random")


def by_level(games: int) -> None:
    series = Series.of("classic", 8)
    for side, level in product(series.main_sides, Level):
        wins = _outcomes(series, games, Table, levels={side: level}).count(side)
        print(f"{series.name}, {level} {side} against normal players: {share(wins, games)}", flush=True)


def _measure_each_side(series: Series, games: int, kind: type[Table], weak: str) -> None:
    """`weak` is the table's attribute that lists the sides of the weaker players."""
    sides = set(series.pack.sides)
    before = _outcomes(series, games, kind, **{weak: sides})
    for side in series.main_sides:
        _compare(series, side, before, _outcomes(series, games, kind, **{weak: sides - {side}}))


def _outcomes(series: Series, games: int, kind: type[Table], **who_plays: object) -> list[str | None]:
    outcomes = []
    for table in series.tables(games, kind):
        vars(table).update(who_plays)
        outcomes.append(outcome_of(table))
    return outcomes


def _compare(series: Series, side: str, before: Sequence[str | None], after: Sequence[str | None]) -> None:
    gains = [100 * ((new == side) - (old == side)) for old, new in zip(before, after, strict=True)]
    gain, margin = mean(gains), _Z_95 * stdev(gains) / sqrt(len(gains))
    print(
        f"{series.name}, {side}: from {before.count(side) / len(before):.0%} to {after.count(side) / len(after):.0%},"
        f" a gain of {gain:.0f} points ({gain - margin:.0f} to {gain + margin:.0f})",
        flush=True,
    )
