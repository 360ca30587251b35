"""Keeps a room in line with its game, and clears it afterwards."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import compress

from aiogram.methods import SendMessage
from aiogram.types import User

from tgmafia.features.rooms import items
from tgmafia.features.rooms.factions import Members, factions
from tgmafia.features.rooms.forwarding import forward_to_allies
from tgmafia.features.rooms.items import AlliesMessage, InvitationMessage, RecountRoomJob, SyncRoomJob
from tgmafia.features.rooms.pool import Pool
from tgmafia.features.rooms.queries import Lease, Room
from tgmafia.features.rooms.strangers import StrangerSearch
from tgmafia.features.rooms.survey import REFUSALS, Survey, is_guest, survey
from tgmafia.features.rooms.wiping import wipe
from tgmafia.features.rooms.witnesses import note_witnesses
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import job_queue
from tgmafia.hosting.table import Table
from tgmafia.storage import Transaction
from tgmafia.telegram.members import name_of
from tgmafia.telegram.runtime import Address, Runtime
from tgmafia.telegram.sending.allowances import Priority
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.permits import Permits
from tgmafia.texts import Words

# Seconds for the update that names a stranger to catch up with the headcount.
_GRACE = 10


def overseers(room: Room, found: Survey) -> set[int]:
    """Those whom the bot cannot keep out."""
    return found.admins.union(filter(None, (room.owner, room.giver)))


def is_exposed(room: Room, found: Survey, table: Table) -> bool:
    """Whether a player could read the room without belonging in it."""
    return not overseers(room, found).isdisjoint(table.humans.values())


class RoomSync:
    def __init__(self, runtime: Runtime, pool: Pool) -> None:
        self._runtime, self._bot, self._pool = runtime, runtime.bot, pool
        self.search = StrangerSearch(runtime)
        self._clearing: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    def table_of(self, room: Room) -> Table | None:
        return self._runtime.tables.get(room.lease.game) if room.lease else None

    def members(self, room: Room) -> Members:
        """Who belongs inside now."""
        return factions(self._runtime, self.table_of(room)).get(room.lease.faction, {}) if room.lease else {}

    async def address(self, table: Table | None, faction: str) -> Address | None:
        """With no group the item is still read, so that its view can reach the members some other way."""
        if table is None:
            return None
        room = self._pool.of_game(table.id).get(faction)
        return Address(room.chat_id if room else None, table.language)

    async def is_fit(self, room: Room) -> bool:
        return self._passes(room, await survey(self._bot, room.chat_id))

    async def clear(self, room: Room, table: Table | None = None) -> Survey:
        """Empty a spare room, which `table` may want. Whoever is left shows in the survey."""
        async with self._clearing[room.chat_id]:
            await self.evict(room)
            found = await survey(self._bot, room.chat_id)
            removed = await self._evict_strangers(room, found, table)
            # Telegram's own count may lag by a minute.
            return replace(found, headcount=found.headcount - len(removed))

    async def notice(self, room: Room, user: int) -> None:
        """Someone has spoken or tapped in the room. He may be inside with no update having said so."""
        if user in room.inside or not (guest := await self.search.guest(room, user)):
            return
        transaction = Transaction()
        self._pool.set_inside(transaction, room, user, is_inside=True)
        if user not in self.members(room).values():
            items.sync_room(self._runtime, transaction, SyncRoomJob(room.chat_id, intruder=self._name(guest)))
        await self._runtime.db.commit(transaction)

    async def evict(self, room: Room) -> bool:
        """Remove whoever does not belong. False if one of them cannot be removed."""
        unwanted = room.inside.difference(self.members(room).values())
        await note_witnesses(self._runtime.tables, self.table_of(room), unwanted)
        return all(await asyncio.gather(*(self._remove(room, user) for user in unwanted)))

    async def mark(self, room: Room, text: str) -> int:
        """Write a line whose id bounds a game's talk."""
        async with Permits(self._runtime.scheduler, room.chat_id, Priority.SCREEN).spend():
            return (await self._bot(SendMessage(chat_id=room.chat_id, text=text, disable_notification=True))).message_id

    async def sync(self, context: RenderContext, job: SyncRoomJob) -> None:
        room = self._pool.get(job.chat_id)
        if room is None:
            return
        if (lease := room.lease) is None:
            # Whoever the last game's end missed, for want of a right or of news of his entry.
            await self.clear(room)
            return
        await self._refresh_members(room)
        is_cleared = await self.evict(room)
        found = await survey(self._bot, room.chat_id)
        removed = await self._evict_strangers(room, found, self.table_of(room))
        await note_witnesses(self._runtime.tables, self.table_of(room), overseers(room, found))
        has_strangers = found.strangers(room.inside) > len(removed)
        members = self.members(room)
        for intruder in filter(None, (job.intruder, *map(self._name, removed))):
            forward_to_allies(
                self._runtime,
                context.transaction,
                lease.game,
                room,
                members,
                AlliesMessage(lease.faction, None, intruder),
            )
        if not (members and is_cleared and self._passes(room, found)) or (has_strangers and job.is_recount):
            await self._release(room, lease, context.transaction)
        elif has_strangers:
            recount, queue = RecountRoomJob(room.chat_id), job_queue(f"recount:{room.chat_id}")
            self._runtime.outbox.post(context.transaction, "", queue, recount, "recount", rank=Rank.REFRESH)

    async def recount(self, context: RenderContext, job: RecountRoomJob) -> None:
        await self._runtime.clock.sleep(_GRACE)
        items.sync_room(self._runtime, context.transaction, SyncRoomJob(job.chat_id, is_recount=True))

    async def _evict_strangers(self, room: Room, found: Survey, table: Table | None) -> list[User]:
        """Returns those who were found and removed. One who stays is still counted as a stranger."""
        named = await self.search.find(room, found, table)
        unwanted = [user for user in named if user.id not in self.members(room).values()]
        await note_witnesses(self._runtime.tables, self.table_of(room), {user.id for user in unwanted})
        are_out = await asyncio.gather(*(self._remove(room, user.id) for user in unwanted))
        return list(compress(unwanted, are_out))

    def _name(self, user: User) -> str:
        return name_of(user, Words(self._runtime.settings.language))

    def _passes(self, room: Room, found: Survey) -> bool:
        table = self.table_of(room)
        return table is not None and not found.faults and not is_exposed(room, found, table)

    async def _refresh_members(self, room: Room) -> None:
        """Telegram drops updates after a day, so the record of who is inside can be behind."""
        for user in room.inside.union(self.members(room).values()):
            with suppress(*REFUSALS):
                await self._note(room, user, is_guest(await self._bot.get_chat_member(room.chat_id, user)))

    async def _remove(self, room: Room, user: int) -> bool:
        try:
            # This puts a member out and leaves him free to join another game's room.
            await self._bot.unban_chat_member(room.chat_id, user)
        except REFUSALS:
            return False
        await self._note(room, user, is_inside=False)
        return True

    async def _note(self, room: Room, user: int, is_inside: bool) -> None:
        if is_inside != (user in room.inside):
            transaction = Transaction()
            self._pool.set_inside(transaction, room, user, is_inside)
            await self._runtime.db.commit(transaction)

    async def _release(self, room: Room, lease: Lease, transaction: Transaction) -> None:
        """As far as the bot's rights still go. What is left undone is caught before the room is used again."""
        with suppress(*REFUSALS):
            await self._bot.revoke_chat_invite_link(room.chat_id, lease.link)
        await asyncio.gather(*(self._remove(room, user) for user in tuple(room.inside)))
        with suppress(*REFUSALS):
            await self._wipe(room, lease)
        self._pool.set_lease(transaction, room, None)
        for seat in self.members(room):
            items.show_invitation(
                self._runtime, transaction, lease.game, InvitationMessage(seat, lease.faction, after_failure=True)
            )

    async def _wipe(self, room: Room, lease: Lease) -> None:
        """Hidden history hides the talk from newcomers. Telegram does not say that it does from those who return."""
        table = await self._runtime.tables.find(lease.game)
        words = Words(table.language if table else self._runtime.settings.language)
        last = await self.mark(room, words.plain("room-vacated"))
        await wipe(self._bot, room.chat_id, range(lease.first_message, last))
