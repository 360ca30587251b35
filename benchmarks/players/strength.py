"""How often a side wins against weaker players, beside how often those would in its place. The deals are the same."""

from collections.abc import Collection, Sequence
from math import sqrt
from statistics import mean, stdev

from benchmarks.players.released import MixedTable
from benchmarks.players.tables import Series, outcome_of, share
from tgmafia.players import Level
from tgmafia.simulation.table import Table

_Z_95 = 1.96


def against_released(games: int) -> None:
    for series in (Series.of("classic", 10), Series.of("open", 9, "matrix6")):

        def outcomes(released: Collection[str], series: Series = series) -> list[str | None]:
            tables = list(series.tables(games, MixedTable))
            for table in tables:
                table.released = released
            return list(map(outcome_of, tables))

        before = outcomes(series.pack.sides)
        for side in series.main_sides:
            _compare(series, side, before, outcomes(set(series.pack.sides) - {side}))


def against_random(games: int) -> None:
    for series in (
        Series.of("classic", 10),
        Series.of("open", 9, "matrix6"),
        Series.of("mayor", 12),
        Series.of("cattani", 12),
        Series.of("hyper", 16),
    ):

        def outcomes(at_random: Collection[str], series: Series = series) -> list[str | None]:
            tables = list(series.tables(games, Table))
            for table in tables:
                table.at_random = at_random
            return list(map(outcome_of, tables))

        before = outcomes(series.pack.sides)
        for side in series.main_sides:
            _compare(series, side, before, outcomes(set(series.pack.sides) - {side}))


def by_level(games: int) -> None:
    series = Series.of("classic", 8)
    for side in series.main_sides:
        for level in Level:
            tables = list(series.tables(games, Table))
            for table in tables:
                table.levels = {side: level}
            wins = [outcome_of(table) for table in tables].count(side)
            print(f"{series.name}, {level} {side} against normal players: {share(wins, games)}", flush=True)


def _compare(series: Series, side: str, before: Sequence[str | None], after: Sequence[str | None]) -> None:
    gains = [100 * ((new == side) - (old == side)) for old, new in zip(before, after, strict=True)]
    gain, margin = mean(gains), _Z_95 * stdev(gains) / sqrt(len(gains))
    print(
        f"{series.name}, {side}: from {before.count(side) / len(before):.0%} to {after.count(side) / len(after):.0%},"
        f" a gain of {gain:.0f} points ({gain - margin:.0f} to {gain + margin:.0f})",
        flush=True,
    )
