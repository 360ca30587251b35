"""The first main side's share of the games that either of them wins, at tables that are quick to play."""

from benchmarks.players.tables import Series, outcome_of, share
from tgmafia.simulation.table import Table


def small_tables(games: int) -> None:
    for series in (Series.of("open", 9, "matrix6"), *(Series.of("classic", size) for size in range(4, 11))):
        outcomes = list(map(outcome_of, series.tables(games, Table)))
        wins, losses = map(outcomes.count, series.main_sides)
        print(f"{series.name}: {share(wins, wins + losses)}", flush=True)
