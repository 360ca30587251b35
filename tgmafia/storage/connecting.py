"""The ways into the database file: for writing, by one process at a time, and for reading or copying."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from tgmafia.errors import StartupError
from tgmafia.storage.connection import Connection
from tgmafia.storage.damage import DatabaseDamaged, check_at_start, is_damage
from tgmafia.storage.schema import BeforeUpgrade, migrate

LEAST_SQLITE = (3, 35)
"""The first in which `ON CONFLICT DO UPDATE` needs no conflict target."""

# On macOS a plain sync leaves the data in the drive's cache. Elsewhere `fullfsync` changes nothing.
_DURABLE = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
# The query makes SQLite open the file now, while a failure can still be explained.
_ONLY_READ = "PRAGMA query_only = ON; SELECT count(*) FROM sqlite_master;"


def check_sqlite() -> None:
    needed = f"tgmafia needs SQLite {'.'.join(map(str, LEAST_SQLITE))} or newer, with its JSON functions"
    if sqlite3.sqlite_version_info < LEAST_SQLITE:
        raise StartupError(f"{needed}, and this Python has {sqlite3.sqlite_version}. Use a newer Python or system.")
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.execute("SELECT json('1')")
    except sqlite3.OperationalError as error:
        raise StartupError(f"{needed}, and this Python's lacks them. Use a newer Python or system.") from error


@contextmanager
def locked(path: Path) -> Iterator[Path]:
    """Keeps every other process from writing to the file. Yields its real path."""
    with ExitStack() as stack:
        with _explained(path):
            file = _real(path)
            file.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(f"{file}-lock", timeout=0, thread_local=False))
        yield file


@asynccontextmanager
async def for_writing(path: Path, before_upgrade: BeforeUpgrade | None = None) -> AsyncIterator[Connection]:
    check_sqlite()
    async with AsyncExitStack() as stack:
        file = stack.enter_context(locked(path))
        with _explained(path):
            # The file holds every running game's roles, so no other user may read it.
            os.close(os.open(file, os.O_RDWR | os.O_CREAT, 0o600))
            connection = await _enter(stack, Connection(file))
            await check_at_start(connection, path)
            await migrate(connection, before_upgrade)
            await connection.executescript(_DURABLE)
        yield connection


@asynccontextmanager
async def for_reading(path: Path) -> AsyncIterator[Connection]:
    check_sqlite()
    async with AsyncExitStack() as stack:
        with _explained(path):
            connection = await _enter(stack, Connection(_reading_uri(path), uri=True))
            await connection.executescript(_ONLY_READ)
        yield connection


@contextmanager
def for_copying(path: Path) -> Iterator[sqlite3.Connection]:
    check_sqlite()
    with ExitStack() as stack:
        with _explained(path):
            connection = stack.enter_context(closing(sqlite3.connect(_reading_uri(path), uri=True)))
            connection.executescript(_ONLY_READ)
        yield connection


async def _enter(stack: AsyncExitStack, connection: Connection) -> Connection:
    """Cancelled as it connects, aiosqlite leaves a thread that outlives the loop and prints a traceback."""
    connecting = asyncio.create_task(stack.enter_async_context(connection))
    try:
        await asyncio.shield(connecting)
        return connection
    finally:
        await asyncio.wait([connecting])


def _reading_uri(path: Path) -> str:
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


def is_another_kind_of_file(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(16) not in (b"SQLite format 3\0", bytes(16))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout as error:
        raise StartupError(f"another copy of the bot is already running on {path}. Stop it first.") from error
    except StartupError as error:
        if is_damage(error.__cause__) and not isinstance(error, DatabaseDamaged):
            raise DatabaseDamaged(path, error.__cause__) from error
        raise
    except (OSError, UnicodeError, sqlite3.Error) as error:
        if is_damage(error) and not is_another_kind_of_file(path):
            raise DatabaseDamaged(path, error) from error
        problem = getattr(error, "strerror", None) or error
        raise StartupError(f"cannot use the database {path} ({problem}). Check TGMAFIA_DATABASE.") from error
