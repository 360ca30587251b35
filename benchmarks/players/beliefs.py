"""Whether beliefs equal those of an enumeration, and whether they come true as often as they say."""

from collections.abc import Iterator
from statistics import mean

from benchmarks.players.enumeration import enmity_by_enumeration
from benchmarks.players.tables import Series
from tgmafia.engine import has_ballot
from tgmafia.players import SeatView, view_of
from tgmafia.players.beliefs import ENEMY, FRIEND, beliefs_of
from tgmafia.simulation.table import Table

_BINS = 10


def exactness(games: int) -> None:
    for series in (*(Series.of("classic", size) for size in range(4, 10)), Series.of("open", 9, "matrix6")):
        errors = [error_of(view) for table in series.tables(games, Table) for view in voters(table)]
        print(f"{series.name}: {len(errors)} views, the largest difference is {max(errors):.0e}", flush=True)


def error_of(view: SeatView) -> float:
    enmity = beliefs_of(view).enmity
    return max(abs(exact - enmity[seat]) for seat, exact in enmity_by_enumeration(view).items())


def calibration(games: int) -> None:
    """Each townsman's chance, as each vote opens, that each living stranger is against the town."""
    series = Series.of("classic", 15)
    town = series.main_sides[0]
    bins: list[list[tuple[float, bool]]] = [[] for _ in range(_BINS)]
    for table in series.tables(games, Table):
        for view in (view for view in voters(table) if view.side == town):
            beliefs = beliefs_of(view)
            for seat in (seat for seat in view.living if not beliefs.is_sure_of(seat)):
                chance = (beliefs.enmity[seat] - FRIEND) / (ENEMY - FRIEND)
                bins[min(int(chance * _BINS), _BINS - 1)].append((chance, table.game.player(seat).side != town))
    gaps = 0.0
    for each in filter(None, bins):
        said, true = (mean(column) for column in zip(*each, strict=True))
        gaps += len(each) * abs(said - true)
        print(f"{series.name}: believed {said:.0%}, true {true:.0%}, of {len(each)}")
    print(f"{series.name}: the mean gap is {100 * gaps / sum(map(len, bins)):.1f} points")


def voters(table: Table) -> Iterator[SeatView]:
    """Plays the game, and stops after the talk before each vote. A view is good only until the game goes on."""
    while not table.is_over:
        if has_ballot(table.pack, table.game.phase) and not table.history.gossip.is_trial:
            table.talk()
            yield from filter(None, (view_of(table.pack, table.game, seat, table.history) for seat in table.game.seats))
        table.play_phase()
