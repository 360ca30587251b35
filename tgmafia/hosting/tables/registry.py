"""The tables in play, and the one way to change them: lock, step, commit."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from tgmafia.engine import STOPPED, Refusal, Result, Step, StopGame
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Ending, Table
from tgmafia.hosting.tables import snapshots
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.faults import pause_for_fault
from tgmafia.storage import StorageError, Transaction, games

Observer = Callable[[Change], Awaitable[None]]
"""Sees every change before its commit, and may add to its transaction or refuse it. It must not call Telegram."""

_Index = dict[int, tuple[str, ...]]

log = logging.getLogger(__name__)


class Tables:
    def __init__(self, runtime: BaseRuntime) -> None:
        self.runtime = runtime
        self.observers: list[Observer] = []
        self.on_commit: Callable[[Table], None] = lambda _: None
        self.unloaded: dict[str, Table] = {}
        """Open games that no installed pack can play. Each holds its place, and no other method returns it."""
        self._open: dict[str, Table] = {}
        self._locks: dict[str, asyncio.Lock] = {}
        self._by_group: _Index = {}
        self._by_user: _Index = {}
        self._being_opened: set[tuple[int, int | None]] = set()

    async def load(self) -> None:
        for row in await games.open_games(self.runtime.db):
            try:
                self._install(snapshots.from_row(row, self.runtime.packs))
            except snapshots.UnreadableGame as error:
                log.error("Game %s is kept but not loaded: %s", row.id, error)
                if error.table:
                    self.unloaded[row.id], self._locks[row.id] = error.table, asyncio.Lock()

    def __iter__(self) -> Iterator[Table]:
        return iter(tuple(self._open.values()))

    def get(self, game_id: str) -> Table | None:
        """A table that has not ended. It is for reading only."""
        return self._open.get(game_id)

    async def find(self, game_id: str) -> Table | None:
        """Any table that is still stored."""
        if game_id in self._open:
            return self._open[game_id]
        row = await games.find(self.runtime.db, game_id)
        return self._read(row) if row else None

    def in_group(self, group_id: int) -> list[Table]:
        return [self._open[game_id] for game_id in self._by_group.get(group_id, ())]

    def at(self, group_id: int, topic: int | None) -> Table | None:
        return next((table for table in self.in_group(group_id) if table.topic == topic), None)

    def unloaded_at(self, group_id: int, topic: int | None) -> Table | None:
        return next((each for each in self.unloaded.values() if (each.group, each.topic) == (group_id, topic)), None)

    def of_user(self, user: int) -> list[Table]:
        """Where he has a seat, or is the game master."""
        return [self._open[game_id] for game_id in self._by_user.get(user, ())]

    def holding(self, user: int) -> list[Table]:
        """Where he has a seat, and has not been removed from it."""
        return [table for table in self.of_user(user) if table.holds(user)]

    def is_playing(self, user: int) -> bool:
        """Whether any game of his has been dealt."""
        return any(table.is_running for table in self.of_user(user))

    @asynccontextmanager
    async def create(self, table: Table, transaction: Transaction) -> AsyncIterator[Change]:
        place = (table.group, table.topic)
        if self.unloaded_at(*place):
            raise Denied("denied-no-pack")
        if place in self._being_opened or self.at(*place):
            raise Denied("denied-game-exists")
        self._being_opened.add(place)
        try:
            change = Change(self.runtime, table, is_new=True)
            yield change
            await self._commit(change, transaction)
        finally:
            self._being_opened.discard(place)

    @asynccontextmanager
    async def change(
        self, game_id: str, transaction: Transaction | None = None, *, turn: int | None = None
    ) -> AsyncIterator[Change]:
        """Change a table, and commit that together with `transaction`. With `turn`, only while that phase lasts."""
        async with self._locks.get(game_id) or asyncio.Lock():
            table = self._open.get(game_id)
            if table is None or turn not in (None, table.turn):
                raise Denied("denied-expired")
            change = Change(self.runtime, table)
            try:
                yield change
                await self._commit(change, transaction or Transaction())
            except (Denied, Refusal, StorageError):
                raise
            except Exception as error:
                await self._pause(table, error)
                raise Denied("denied-fault") from error

    @asynccontextmanager
    async def abandon(self, game_id: str) -> AsyncIterator[Change]:
        """End a game without its pack. An observer that cannot do without the pack is passed over."""
        async with self._locks.get(game_id) or asyncio.Lock():
            table = self._open.get(game_id) or self.unloaded.get(game_id)
            if table is None:
                raise Denied("denied-expired")
            change = Change(self.runtime, table)
            change.is_abandoned = True
            if game_id in self.unloaded:
                games.drop_unsent(change.transaction, game_id)
            if table.game:
                change.record(StopGame(), Step(replace(table.game, result=Result(STOPPED, ()))))
            change.end(Ending.STOPPED if table.game else Ending.CANCELLED)
            yield change
            for observer in self.observers:
                try:
                    with change.transaction.savepoint():
                        await observer(change)
                except StorageError:
                    raise
                except Exception:
                    log.debug("An observer of game %s needs its pack", game_id, exc_info=True)
            self._save(change)
            await self.runtime.db.commit(change.transaction)

    async def report_fault(self, game_id: str, error: Exception) -> None:
        """Pause a game whose pack failed outside a change, such as while a message was being worded."""
        async with self._locks.get(game_id) or asyncio.Lock():
            if table := self._open.get(game_id):
                await self._pause(table, error)

    async def _pause(self, table: Table, error: Exception) -> None:
        change = Change(self.runtime, table)
        pause_for_fault(change, error)
        # Observers are left out, since the fault may be in one of them.
        self._save(change)
        await self.runtime.db.commit(change.transaction)

    async def _commit(self, change: Change, transaction: Transaction) -> None:
        changes = [change, change.successor] if change.successor else [change]
        for each in changes:
            for observer in self.observers:
                await observer(each)
            self._save(each)
        for each in changes:
            transaction.absorb(each.transaction)
        await self.runtime.db.commit(transaction)

    def _save(self, change: Change) -> None:
        if change.table != change.before:
            games.save(change.transaction, snapshots.to_row(change.table))
            # First, so that whoever hears of this change's messages finds the table that they speak of.
            change.transaction.after_commit(lambda: self._install(change.table), first=True)

    def _read(self, row: games.GameRow) -> Table | None:
        try:
            return snapshots.from_row(row, self.runtime.packs)
        except snapshots.UnreadableGame as error:
            log.info("Game %s cannot be read: %s", row.id, error)
            return None

    def _install(self, table: Table) -> None:
        old = self._open.get(table.id)
        if old is None or table.ending or (old.occupants, old.master) != (table.occupants, table.master):
            self._reindex(old, table)
        if table.ending:
            self._open.pop(table.id, None)
            self.unloaded.pop(table.id, None)
            self._locks.pop(table.id, None)
        else:
            self._open[table.id] = table
            self._locks.setdefault(table.id, asyncio.Lock())
        self.on_commit(table)

    def _reindex(self, old: Table | None, new: Table) -> None:
        for index, key in self._index_keys(old) if old else ():
            index[key] = tuple(game_id for game_id in index[key] if game_id != new.id)
            if not index[key]:
                del index[key]
        for index, key in () if new.ending else self._index_keys(new):
            index[key] = (*index.get(key, ()), new.id)

    def _index_keys(self, table: Table) -> list[tuple[_Index, int]]:
        users = {*table.humans.values(), *filter(None, [table.master])}
        return [(self._by_group, table.group), *((self._by_user, user) for user in users)]
