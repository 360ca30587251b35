"""The two ways into the database file: as the bot that owns it, and as an onlooker."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path

import aiosqlite
from filelock import FileLock, Timeout

from tgmafia.errors import StartupError
from tgmafia.storage.schema import migrate

LEAST_SQLITE = (3, 35)
"""The first in which `ON CONFLICT DO UPDATE` needs no conflict target."""


def check_sqlite() -> None:
    needed = f"tgmafia needs SQLite {'.'.join(map(str, LEAST_SQLITE))} or newer, with its JSON functions"
    if sqlite3.sqlite_version_info < LEAST_SQLITE:
        raise StartupError(f"{needed}, and this Python has {sqlite3.sqlite_version}. Use a newer Python or system.")
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.execute("SELECT json('1')")
    except sqlite3.OperationalError as error:
        raise StartupError(f"{needed}, and this Python's lacks them. Use a newer Python or system.") from error


@asynccontextmanager
async def as_owner(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    check_sqlite()
    async with AsyncExitStack() as stack:
        with _explained(path):
            file = _real(path)
            file.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(f"{file}-lock", timeout=0, thread_local=False))
            # The file holds every running game's roles, so it is for its owner alone.
            os.close(os.open(file, os.O_RDWR | os.O_CREAT, 0o600))
            connection = await _enter(stack, aiosqlite.connect(file))
            await migrate(connection)
            await connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
        yield connection


@asynccontextmanager
async def as_onlooker(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    check_sqlite()
    async with AsyncExitStack() as stack:
        with _explained(path):
            connection = await _enter(stack, aiosqlite.connect(_onlookers_uri(path), uri=True))
            await connection.executescript("PRAGMA query_only = ON; SELECT count(*) FROM sqlite_master;")
        yield connection


async def _enter(stack: AsyncExitStack, connection: aiosqlite.Connection) -> aiosqlite.Connection:
    """Cancelled as it connects, aiosqlite leaves a thread that outlives the loop and prints a traceback."""
    connecting = asyncio.create_task(stack.enter_async_context(connection))
    try:
        return await asyncio.shield(connecting)
    finally:
        await asyncio.wait([connecting])


def _onlookers_uri(path: Path) -> str:
    file = _real(path)
    if not file.is_file():
        raise StartupError(f"there is no database at {path}. Check TGMAFIA_DATABASE.")
    if not os.access(file, os.R_OK):
        raise StartupError(f"cannot read {path}. Run this as the user that the bot runs as.")
    # Where SQLite has no log beside the file, it starts one, and in the mode `ro` it could not remove it again.
    return f"{file.as_uri()}?mode={'ro' if Path(f'{file}-wal').exists() else 'rw'}"


def _real(path: Path) -> Path:
    """Two names for one file must lead to one lock."""
    return Path(os.path.realpath(path))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout as error:
        raise StartupError(f"another copy of the bot is already running on {path}. Stop it first.") from error
    except (OSError, UnicodeError, sqlite3.Error) as error:
        problem = getattr(error, "strerror", None) or error
        raise StartupError(f"cannot use the database {path} ({problem}). Check TGMAFIA_DATABASE.") from error
