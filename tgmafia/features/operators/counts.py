"""How many games and players there are."""

from collections.abc import Iterable
from typing import NamedTuple

from tgmafia.hosting.table import Pause, Table


class Counts(NamedTuple):
    lobby: int
    running: int
    paused: int
    """By their hosts."""
    faulty: int
    players: int


def count_games(open_tables: Iterable[Table]) -> Counts:
    tables = list(open_tables)
    return Counts(
        lobby=sum(table.in_lobby and not table.paused for table in tables),
        running=sum(table.is_running and not table.paused for table in tables),
        paused=sum(table.paused is Pause.BY_HOST for table in tables),
        faulty=sum(table.is_stalled for table in tables),
        players=sum(len(table.humans) for table in tables),
    )
