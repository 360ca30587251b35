"""A table as a database row."""

from collections.abc import Mapping
from typing import Any

import msgspec

from tgmafia.engine import Pack, dump_game, load_game
from tgmafia.hosting.table import Table
from tgmafia.storage.games import GameRow

FORMAT = 2


class UnreadableGame(Exception):
    """The row is left as it is, for a release or a pack that can read it."""


def to_row(table: Table) -> GameRow:
    snapshot = msgspec.json.encode(msgspec.structs.replace(table, game=None))
    return GameRow(
        table.id, table.group, FORMAT, snapshot, dump_game(table.game) if table.game else None, table.ended_at
    )


def from_row(row: GameRow, packs: Mapping[str, Pack[Any]]) -> Table:
    if row.format > FORMAT:
        raise UnreadableGame("a newer tgmafia wrote it")
    try:
        table = msgspec.json.decode(row.snapshot, type=Table)
        if table.pack not in packs:
            raise UnreadableGame(f"its pack {table.pack} is not installed")
        table.game = load_game(packs[table.pack], row.state) if row.state else None
    except msgspec.DecodeError as error:
        raise UnreadableGame("its snapshot does not fit the installed code") from error
    return table
