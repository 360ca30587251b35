"""aiosqlite's connection, with one trip to its thread for a transaction: the one that waits for the disk."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path

import aiosqlite

from tgmafia.storage.transaction import Row


class Connection(aiosqlite.Connection):
    def __init__(self, database: Path | str, *, uri: bool = False) -> None:
        self._sqlite = sqlite3.connect(database, uri=uri, check_same_thread=False)
        super().__init__(lambda: self._sqlite, iter_chunk_size=64)

    def stage(self, statements: Iterable[tuple[str, Row]]) -> None:
        """Run these at once, for `commit` to write out. The thread must be idle.

        Each takes microseconds in SQLite's cache. In the thread, it would wait for the GIL several times over.
        """
        for sql, parameters in statements:
            self._sqlite.execute(sql, parameters)
