"""The transactions, which go through one connection, and the reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from itertools import groupby, starmap
from operator import itemgetter
from pathlib import Path

import aiosqlite

from tgmafia.errors import StartupError
from tgmafia.storage import connecting, schema
from tgmafia.storage.transaction import Row, Transaction


class StorageError(Exception):
    """The disk failed or is full. Nothing was written, and the same transaction may succeed later."""


class Database:
    def __init__(self, connection: aiosqlite.Connection, reader: sqlite3.Connection | None = None) -> None:
        self._connection, self._reader = connection, reader
        self._waiting: list[tuple[Transaction, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        """Open or create the file, for this process alone."""
        async with connecting.as_owner(path) as connection:
            # With WAL, a second connection sees what is committed and never waits for the disk to sync.
            with closing(sqlite3.connect(path)) as reader:
                reader.execute("PRAGMA query_only = ON")
                database = cls(connection, reader)
                try:
                    yield database
                finally:
                    if database._writer:
                        await asyncio.wait([database._writer])

    @classmethod
    @asynccontextmanager
    async def open_read_only(cls, path: Path) -> AsyncIterator["Database"]:
        """Look into the file as it is, also while a bot runs on it. Any write fails."""
        async with connecting.as_onlooker(path) as connection:
            yield cls(connection)

    async def version(self) -> int:
        return await schema.version_of(self._connection)

    async def claim(self, bot_id: int) -> None:
        """Tie the database to one bot: another bot could not edit its messages or reach its players."""
        transaction = Transaction()
        transaction.write("INSERT OR IGNORE INTO meta VALUES ('bot_id', ?)", bot_id)
        try:
            await self.commit(transaction)
        except StorageError as error:
            raise StartupError(f"cannot write to the database ({error}). Check TGMAFIA_DATABASE.") from error
        await self.require_owner(bot_id)

    async def require_owner(self, bot_id: int) -> None:
        for (owner,) in await self.read("SELECT value FROM meta WHERE key = 'bot_id'"):
            if int(owner) != bot_id:
                raise StartupError(f"the database belongs to the bot {owner}. Set TGMAFIA_DATABASE to another file.")

    async def copy_to(self, path: Path) -> None:
        """Write the database as of one moment into one file, with no log beside it."""
        async with aiosqlite.connect(path) as copy:
            await self._connection.backup(copy)
            await copy.executescript("PRAGMA journal_mode = DELETE")

    async def read(self, sql: str, *parameters: object) -> list[Row]:
        try:
            if self._reader:
                # The bot's reads go by an index, and take less time than handing them to a thread would.
                return self._reader.execute(sql, parameters).fetchall()
            return list(await self._connection.execute_fetchall(sql, parameters))
        except sqlite3.OperationalError as error:
            raise StorageError(error) from error

    async def commit(self, transaction: Transaction) -> None:
        """Make it durable, and leave it empty. Those that queue up meanwhile share the next sync to disk."""
        if not transaction.statements and not transaction.callbacks:
            return
        taken = Transaction()
        taken.absorb(transaction)
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((taken, done))
        # A task of its own, since cancelling a caller would not cancel the statement that it waits for.
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        await done

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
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
            failure = StorageError(error) if isinstance(error, sqlite3.OperationalError) else error
        for transaction, done in batch:
            _settle(transaction, done, failure)

    async def _transact(self, statements: list[tuple[str, Row]]) -> None:
        runs = ((sql, [parameters for _, parameters in alike]) for sql, alike in groupby(statements, key=itemgetter(0)))
        try:
            # The connection's thread takes them in order. One by one, each would wait for a turn of a busy loop.
            await asyncio.gather(*starmap(self._connection.executemany, runs))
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
