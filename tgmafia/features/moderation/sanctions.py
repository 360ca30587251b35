"""Admins' measures against a player. Each is committed together with its record, and so is its undoing."""

import asyncio
from enum import StrEnum
from weakref import WeakValueDictionary

import msgspec

from tgmafia.features import money
from tgmafia.features.moderation import kicks, queries
from tgmafia.features.moderation.ignoring import Ignored
from tgmafia.features.moderation.queries import Sanction
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Occupant, Table
from tgmafia.hosting.tables.registry import Tables
from tgmafia.storage import Transaction


class Measure(StrEnum):
    WARN = "warn"
    KICK = "kick"
    IGNORE = "ignore"
    RESET = "reset"


class Moderation:
    """`transaction` should already hold the announcement: it is committed here, or not at all."""

    def __init__(self, tables: Tables) -> None:
        self._tables, self._runtime = tables, tables.runtime
        self.ignored = Ignored(self._runtime)
        # Two admins may press the same button at once.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def impose(self, transaction: Transaction, sanction: Sanction, table: Table | None) -> None:
        async with self._locks.setdefault(sanction.group, asyncio.Lock()):
            if await queries.find(self._runtime.db, sanction.group, sanction.id):
                raise Denied("denied-mod-done")
            if sanction.kind == Measure.KICK:
                await self._kick(transaction, sanction, table)
                return
            if sanction.kind == Measure.RESET:
                receipt = await money.reset_points(
                    self._runtime, self._tables, transaction, sanction.group, sanction.user
                )
                sanction = sanction._replace(receipt=receipt)
            elif sanction.kind == Measure.IGNORE:
                transaction.after_commit(lambda: self.ignored.add(sanction))
            queries.add(transaction, sanction)
            await self._runtime.db.commit(transaction)

    async def undo(self, transaction: Transaction, sanction: Sanction, admin: Occupant) -> None:
        group, user = sanction.group, sanction.user
        if admin.user == user != sanction.admin:
            raise Denied("denied-mod-own-case")
        async with self._locks.setdefault(group, asyncio.Lock()):
            stored = await queries.find(self._runtime.db, group, sanction.id)
            if stored is None or stored.is_undone:
                raise Denied("denied-mod-undone")
            queries.mark_undone(transaction, sanction.id, admin.user, admin.name)
            if sanction.kind == Measure.KICK:
                await self._reinstate(transaction, sanction)
            elif sanction.kind == Measure.RESET:
                await money.undo_reset(self._runtime, self._tables, transaction, group, user, sanction.receipt)
            elif sanction.kind == Measure.IGNORE:
                transaction.after_commit(lambda: self.ignored.lift(sanction))
            await self._runtime.db.commit(transaction)

    async def _kick(self, transaction: Transaction, sanction: Sanction, table: Table | None) -> None:
        if table is None:
            raise Denied("denied-no-game")
        async with self._tables.change(table.id, transaction) as change:
            receipt = kicks.kick(change, sanction.user, sanction.admin_name, sanction.admin)
            queries.add(transaction, sanction._replace(receipt=msgspec.json.encode(receipt).decode()))

    async def _reinstate(self, transaction: Transaction, sanction: Sanction) -> None:
        receipt = msgspec.json.decode(sanction.receipt, type=kicks.Receipt)
        if self._tables.get(receipt.game) is None:
            raise Denied("denied-mod-too-late")
        async with self._tables.change(receipt.game, transaction) as change:
            elsewhere = self._tables.of_user(sanction.user)
            kicks.reinstate(change, receipt, sanction.user, sanction.user_name, sanction.admin, elsewhere)
