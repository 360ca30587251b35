"""A table as a database row."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from tgmafia.engine import Game, Pack, action_of, dump_game, load_game
from tgmafia.hosting.table import Table
from tgmafia.storage.games import GameRow

FORMAT = 2


class UnreadableGame(Exception):
    """The row is left as it is, for a release or a pack that can read it."""

    def __init__(self, reason: str, table: Table | None = None) -> None:
        super().__init__(reason)
        self.table = table
        """If only the pack is at fault: the table, with the pack's memory as plain data."""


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
        pack = packs.get(table.pack)
        # A pack's own classes check its memory, and may raise anything.
        with suppress(Exception):
            if pack:
                table.game = load_game(pack, row.state) if row.state else None
                _check_names(table, table.pack_in(packs))
                return table
        table.game = msgspec.json.decode(row.state, type=Game[Any]) if row.state else None
    except msgspec.DecodeError as error:
        raise UnreadableGame("its snapshot does not fit the installed code") from error
    problem = "no longer fits its stored state" if pack else "is not installed"
    raise UnreadableGame(f"its pack {table.pack} {problem}", table)


def _check_names(table: Table, pack: Pack[Any]) -> None:
    """Raises if the pack has lost a role, a phase or an action that the table names."""
    game = table.game
    for role in [player.role for player in game.players] if game else table.cast:
        pack.role(role)
    if game and not game.result:
        pack.phase(game.phase)
        for order in game.orders:
            action_of(pack, game, order)
