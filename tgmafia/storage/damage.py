"""Telling a damaged file from a passing failure."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import aiosqlite

from tgmafia import hints
from tgmafia.errors import StartupError
from tgmafia.storage.transaction import Row

CHECKED_WHOLE = 32_000_000
"""In bytes. A check of every page of a larger file would hold up the start."""


class StorageError(Exception):
    """The disk failed or is full. Nothing was written, and the same transaction may succeed later."""


class DatabaseDamaged(StorageError, StartupError):
    """No game is to blame and no retry will help, so the bot stops."""

    def __init__(self, path: Path, found: object) -> None:
        self.found = " ".join(str(found).split())
        super().__init__(
            f"the database {path} is damaged ({self.found}). Restore a backup with `{hints.command('restore FILE')}`. "
            f"The daily ones are in {path.parent / 'backups'}."
        )


@contextmanager
def naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise DatabaseDamaged(path, error) from error
        raise


def is_damage(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def has_zeroed_value(rows: Iterable[Row]) -> bool:
    """SQLite cannot tell that the last page of a long value was zeroed. But no JSON ends in a zero byte."""
    return any(type(value) is bytes and value[-1:] == b"\0" and value[:1] in b"{[\0" for row in rows for value in row)


async def check_at_start(connection: aiosqlite.Connection, path: Path) -> None:
    """Read both ends of each table, and every page of a small file. Other damage shows when its page is used."""
    tables = "SELECT name, sql LIKE '%WITHOUT ROWID%' FROM sqlite_master WHERE type = 'table'"
    for table, is_keyed in await connection.execute_fetchall(tables):
        keys = await connection.execute_fetchall("SELECT name FROM pragma_table_info(?) WHERE pk = 1", (table,))
        key = _quoted(next(iter(keys))[0]) if is_keyed and keys else "rowid"
        try:
            for order in ("ASC", "DESC"):
                await connection.execute_fetchall(f"SELECT * FROM {_quoted(table)} ORDER BY {key} {order} LIMIT 1")
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                raise DatabaseDamaged(path, f"the table {table} cannot be read") from error
            raise
    ((size,),) = await connection.execute_fetchall(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    )
    if size <= CHECKED_WHOLE:
        ((verdict,),) = await connection.execute_fetchall("PRAGMA quick_check(1)")
        if verdict != "ok":
            raise DatabaseDamaged(path, verdict.removeprefix("*** in database main ***"))


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
