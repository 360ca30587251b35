"""Admins' measures against a player. Each is committed together with its record, and so is its undoing."""

import asyncio
from enum import StrEnum
from weakref import WeakValueDictionary

import msgspec

from tgmafia.hosting import expulsion, wallets
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.ignoring import Ignored
from tgmafia.hosting.table import Occupant, Table
from tgmafia.hosting.tables import Tables
from tgmafia.storage import Work, sanctions
from tgmafia.storage.sanctions import Sanction


class Measure(StrEnum):
    WARN = "warn"
    KICK = "kick"
    IGNORE = "ignore"
    RESET = "reset"


class Moderation:
    """`work` should already hold the announcement: it is committed here, or not at all."""

    def __init__(self, tables: Tables) -> None:
        self._tables, self._venue = tables, tables.venue
        self.ignored = Ignored(self._venue)
        # Two admins may press the same button at once.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def impose(self, work: Work, sanction: Sanction, table: Table | None) -> None:
        async with self._locks.setdefault(sanction.group, asyncio.Lock()):
            if await sanctions.find(self._venue.db, sanction.group, sanction.id):
                raise Denied("denied-mod-done")
            if sanction.kind == Measure.KICK:
                await self._kick(work, sanction, table)
                return
            if sanction.kind == Measure.RESET:
                receipt = await wallets.reset_points(self._venue, self._tables, work, sanction.group, sanction.user)
                sanction = sanction._replace(receipt=receipt)
            elif sanction.kind == Measure.IGNORE:
                work.after_commit(lambda: self.ignored.add(sanction))
            sanctions.add(work, sanction)
            await self._venue.db.commit(work)

    async def undo(self, work: Work, sanction: Sanction, admin: Occupant) -> None:
        group, user = sanction.group, sanction.user
        if admin.user == user != sanction.admin:
            raise Denied("denied-mod-own-case")
        async with self._locks.setdefault(group, asyncio.Lock()):
            stored = await sanctions.find(self._venue.db, group, sanction.id)
            if stored is None or stored.is_undone:
                raise Denied("denied-mod-undone")
            sanctions.mark_undone(work, sanction.id, admin.user, admin.name)
            if sanction.kind == Measure.KICK:
                await self._reinstate(work, sanction)
            elif sanction.kind == Measure.RESET:
                await wallets.undo_reset(self._venue, self._tables, work, group, user, sanction.receipt)
            elif sanction.kind == Measure.IGNORE:
                work.after_commit(lambda: self.ignored.lift(sanction))
            await self._venue.db.commit(work)

    async def _kick(self, work: Work, sanction: Sanction, table: Table | None) -> None:
        if table is None:
            raise Denied("denied-no-game")
        async with self._tables.change(table.id, work) as change:
            receipt = expulsion.expel(change, sanction.user, sanction.admin_name)
            sanctions.add(work, sanction._replace(receipt=msgspec.json.encode(receipt).decode()))

    async def _reinstate(self, work: Work, sanction: Sanction) -> None:
        receipt = msgspec.json.decode(sanction.receipt, type=expulsion.Receipt)
        if self._tables.get(receipt.game) is None:
            raise Denied("denied-mod-too-late")
        async with self._tables.change(receipt.game, work) as change:
            elsewhere = self._tables.of_user(sanction.user)
            expulsion.reinstate(change, receipt, sanction.user, sanction.user_name, elsewhere)
