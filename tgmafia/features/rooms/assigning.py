"""Finds a group for each faction: from the pool, or newly created. A faction that gets none has the relay."""

from contextlib import suppress
from dataclasses import replace

from tgmafia.features.rooms import items
from tgmafia.features.rooms.creation import CappedCreator
from tgmafia.features.rooms.factions import factions
from tgmafia.features.rooms.items import AssignRoomsJob, InvitationMessage, SyncRoomJob
from tgmafia.features.rooms.pool import Pool
from tgmafia.features.rooms.queries import Lease, Room
from tgmafia.features.rooms.room_sync import RoomSync, is_exposed, overseers
from tgmafia.features.rooms.serving import serving
from tgmafia.features.rooms.survey import REFUSALS
from tgmafia.features.rooms.witnesses import note_witnesses
from tgmafia.hosting.table import Table
from tgmafia.storage import Transaction
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Words, plain


class RoomAssigner:
    def __init__(
        self, runtime: Runtime, pool: Pool, room_sync: RoomSync, creator: CappedCreator | None, *, showcase: bool
    ) -> None:
        self._runtime, self._pool, self._room_sync, self._creator = runtime, pool, room_sync, creator
        self._bot = runtime.bot
        self._showcase = showcase
        self._reserved: set[int] = set()

    @property
    def has_sources(self) -> bool:
        return bool(self._pool or self._creator)

    async def assign(self, context: RenderContext, _: AssignRoomsJob) -> None:
        table, transaction = context.table, Transaction()
        for room in self._pool.of_game(table.id).values():
            items.sync_room(self._runtime, transaction, SyncRoomJob(room.chat_id))
        await self._runtime.db.commit(transaction)
        # Where rooms are few, the largest faction has the first claim.
        for faction, members in sorted(factions(self._runtime, table).items(), key=lambda entry: -len(entry[1])):
            if faction in self._pool.of_game(table.id) or await self._take_spare(table, faction):
                continue
            if len(members) > 1 or self._showcase:
                await self._take_new(table, faction)
        await self._search_spares(table)

    async def _search_spares(self, table: Table) -> None:
        """These players may be the strangers in a room that this game does not need."""
        is_unfinished = self._room_sync.search.is_unfinished
        if any(map(is_unfinished, self._pool)):
            for room in filter(is_unfinished, await self._rooms_serving(table)):
                await self._room_sync.clear(room, table)

    async def _take_spare(self, table: Table, faction: str) -> bool:
        for room in await self._rooms_serving(table):
            if await self._take(room, table, faction):
                return True
        return False

    async def _rooms_serving(self, table: Table) -> list[Room]:
        spare = [room for room in self._pool if not room.lease]
        return await serving(self._runtime, self._runtime.groups.chat_of(table.group), spare)

    async def _take_new(self, table: Table, faction: str) -> None:
        created = [room for room in self._pool if room.giver is None]
        # The account owns all that it creates, so no new room would do for a game in which it plays.
        if self._creator is None or (created and table.seat_of(created[-1].owner)):
            return
        title = Words(table.language).plain("room-new-title", number=len(created) + 1)
        self._pool.expected_titles.append(title)
        try:
            chat_id = await self._creator.create(title)
        finally:
            self._pool.expected_titles.remove(title)
        if chat_id:
            room, transaction = Room(chat_id, title, giver=None, owner=None), Transaction()
            self._pool.save(transaction, room)
            self._reserved.add(chat_id)
            try:
                await self._runtime.db.commit(transaction)
            finally:
                self._reserved.discard(chat_id)
            await self._take(room, table, faction)

    async def _take(self, room: Room, table: Table, faction: str) -> bool:
        if room.lease or room.chat_id in self._reserved or self._pool.get(room.chat_id) is not room:
            return False
        self._reserved.add(room.chat_id)
        try:
            with suppress(*REFUSALS):
                if await self._is_ready(room, table):
                    await self._lease(room, table, faction)
                    return True
            return False
        finally:
            self._reserved.discard(room.chat_id)

    async def _is_ready(self, room: Room, table: Table) -> bool:
        found = await self._room_sync.clear(room, table)
        if found.owner not in (None, room.owner) and self._pool.get(room.chat_id):
            transaction = Transaction()
            self._pool.save(transaction, replace(room, owner=found.owner))
            await self._runtime.db.commit(transaction)
        if found.faults or found.strangers() or is_exposed(room, found, table):
            return False
        await note_witnesses(self._runtime.tables, table, overseers(room, found))
        return True

    async def _lease(self, room: Room, table: Table, faction: str) -> None:
        narrator = table.narrator(table.pack_in(self._runtime.packs), table.language)
        if self._showcase:
            await self._bot.set_chat_title(room.chat_id, plain(narrator.word(faction, "room")))
        first_message = await self._room_sync.mark(room, narrator.words.plain("room-taken"))
        link = await self._bot.create_chat_invite_link(room.chat_id, creates_join_request=True)
        transaction = Transaction()
        self._pool.set_lease(transaction, room, Lease(table.id, faction, link.invite_link, first_message))
        for seat in factions(self._runtime, self._runtime.tables.get(table.id)).get(faction, ()):
            items.show_invitation(self._runtime, transaction, table.id, InvitationMessage(seat, faction))
        await self._runtime.db.commit(transaction)
