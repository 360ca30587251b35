"""Brings a database up to date by the numbered files in `migrations/`."""

import sqlite3
from collections.abc import Awaitable, Callable
from importlib.resources import files

import aiosqlite

from tgmafia.errors import StartupError

BeforeUpgrade = Callable[[], Awaitable[None]]


def migrations() -> list[tuple[int, str]]:
    scripts = (file for file in files("tgmafia.storage").joinpath("migrations").iterdir() if file.name.endswith(".sql"))
    return sorted((int(file.name.partition("_")[0]), file.read_text(encoding="utf-8")) for file in scripts)


def latest_version() -> int:
    return migrations()[-1][0]


async def version_of(connection: aiosqlite.Connection) -> int:
    """The last migration that the file has had. A file that this release cannot use is refused."""
    ((version, tables),) = await connection.execute_fetchall(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    )
    if version > latest_version():
        raise StartupError("the database was written by a newer tgmafia. Upgrade tgmafia, or restore an older backup.")
    if tables and not version:
        raise StartupError("the database belongs to another program. Set TGMAFIA_DATABASE to another file.")
    return int(version)


async def migrate(connection: aiosqlite.Connection, before_upgrade: BeforeUpgrade | None = None) -> None:
    """All that is due goes into one transaction, so after a failure the previous release still fits the file."""
    version = await version_of(connection)
    due = "".join(f"{script}\n;PRAGMA user_version = {number};" for number, script in migrations() if number > version)
    if not due:
        return
    if version and before_upgrade:
        await before_upgrade()
    try:
        await connection.executescript(f"BEGIN; {due} COMMIT;")
    except sqlite3.Error as error:
        await connection.rollback()
        if not version:
            raise
        raise StartupError(f"the database could not be upgraded ({error}), and is left as it was.") from error
