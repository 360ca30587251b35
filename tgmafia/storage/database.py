"""The transactions, which go through one connection, and the reads."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from math import inf
from pathlib import Path

from tgmafia.errors import StartupError
from tgmafia.storage import connecting, schema
from tgmafia.storage.connection import Connection
from tgmafia.storage.damage import DatabaseDamaged, StorageError, has_zeroed_value, is_damage
from tgmafia.storage.transaction import Row, Transaction

# With this many commits in so many seconds, the next is likely to come within the longest wait.
_BUSY_COMMITS, _BUSY_SECONDS, _LONGEST_WAIT = 50, 0.5, 0.02


class Database:
    def __init__(self, path: Path, connection: Connection, reader: sqlite3.Connection | None = None) -> None:
        self._connection, self._reader = connection, reader
        self._path, self._is_damaged = path, asyncio.Event()
        self.damage: DatabaseDamaged | None = None
        self._waiting: list[tuple[Transaction, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._urgent_at = deque([-inf], maxlen=_BUSY_COMMITS)
        self._latest_start: asyncio.TimerHandle | None = None
        self._is_due = False

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, before_upgrade: schema.BeforeUpgrade | None = None) -> AsyncIterator["Database"]:
        """Open or create the file, for this process alone."""
        async with connecting.for_writing(path, before_upgrade) as connection:
            # With WAL, a second connection sees what is committed and never waits for the disk to sync.
            with closing(sqlite3.connect(path)) as reader:
                reader.execute("PRAGMA query_only = ON")
                database = cls(path, connection, reader)
                try:
                    yield database
                finally:
                    database._start_writing()
                    if database._writer:
                        await asyncio.wait([database._writer])

    @classmethod
    @asynccontextmanager
    async def open_read_only(cls, path: Path) -> AsyncIterator["Database"]:
        """Look into the file as it is, also while a bot runs on it. Any write fails."""
        async with connecting.for_reading(path) as connection:
            yield cls(path, connection)

    async def version(self) -> int:
        return await schema.version_of(self._connection)

    async def claim(self, bot_id: int) -> None:
        """Tie the database to one bot: another bot could not edit its messages or reach its players."""
        transaction = Transaction()
        transaction.write("INSERT OR IGNORE INTO meta VALUES ('bot_id', ?)", bot_id)
        try:
            await self.commit(transaction)
        except StorageError as error:
            raise self.damage or StartupError(
                f"cannot write to the database ({error}). Check TGMAFIA_DATABASE."
            ) from error
        await self.require_owner(bot_id)

    async def require_owner(self, bot_id: int) -> None:
        for (owner,) in await self.read("SELECT value FROM meta WHERE key = 'bot_id'"):
            if int(owner) != bot_id:
                raise StartupError(f"the database belongs to the bot {owner}. Set TGMAFIA_DATABASE to another file.")

    async def read(self, sql: str, *parameters: object) -> list[Row]:
        try:
            if self._reader:
                # The bot's reads go by an index, and take less time than handing them to a thread would.
                rows = self._reader.execute(sql, parameters).fetchall()
            else:
                rows = list(await self._connection.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise self._explained(error) from None
        if has_zeroed_value(rows):
            raise self._note_damage("a stored value ends in zeros")
        return rows

    async def watch(self) -> None:
        """Raise once any read or write has met damage."""
        await self._is_damaged.wait()
        if self.damage:
            raise self.damage

    def _explained(self, error: Exception) -> Exception:
        if is_damage(error):
            return self._note_damage(error)
        return StorageError(error) if isinstance(error, sqlite3.OperationalError) else error

    def _note_damage(self, found: object) -> DatabaseDamaged:
        self.damage = self.damage or DatabaseDamaged(self._path, found)
        self._is_damaged.set()
        return self.damage

    async def commit(self, transaction: Transaction, *, can_wait: bool = False) -> None:
        """Make it durable, and leave it empty. Those that queue up meanwhile share the next sync to disk.

        With `can_wait` it starts no sync of its own for a moment, if another is likely to come.
        """
        if not transaction.statements and not transaction.callbacks:
            return
        if self.damage:
            raise self.damage
        taken = Transaction()
        taken.absorb(transaction)
        loop = asyncio.get_running_loop()
        done: asyncio.Future[None] = loop.create_future()
        self._waiting.append((taken, done))
        if not can_wait:
            self._urgent_at.append(loop.time())
        if can_wait and loop.time() - self._urgent_at[0] < _BUSY_SECONDS:
            self._latest_start = self._latest_start or loop.call_later(_LONGEST_WAIT, self._start_writing)
        else:
            self._start_writing()
        await done

    def _start_writing(self) -> None:
        self._is_due = True
        if self._latest_start:
            self._latest_start.cancel()
            self._latest_start = None
        # A task of its own, since cancelling a caller would not cancel the statement that it waits for.
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())

    async def _write_waiting(self) -> None:
        while self._waiting and self._is_due:
            batch, self._waiting, self._is_due = self._waiting, [], False
            await self._write(batch)

    async def _write(self, batch: list[tuple[Transaction, asyncio.Future[None]]]) -> None:
        failure: Exception | None = None
        try:
            await self._transact([statement for transaction, _ in batch for statement in transaction.statements])
        except Exception as error:
            if len(batch) > 1:
                # One game's faulty write must not fail the others'.
                for entry in batch:
                    await self._write([entry])
                return
            failure = self._explained(error)
        for transaction, done in batch:
            _settle(transaction, done, failure)

    async def _transact(self, statements: list[tuple[str, Row]]) -> None:
        try:
            self._connection.stage(statements)
            await self._connection.commit()
        except BaseException:
            with suppress(sqlite3.Error):
                await self._connection.rollback()
            raise


def _settle(transaction: Transaction, done: asyncio.Future[None], failure: Exception | None) -> None:
    try:
        for callback in () if failure else transaction.callbacks:
            callback()
    except Exception as error:
        failure = error
    if done.cancelled():
        return
    if failure:
        done.set_exception(failure)
    else:
        done.set_result(None)
