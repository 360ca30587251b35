"""Finds a group for each faction: from the pool, or newly created. A faction that gets none has the relay."""

from contextlib import suppress
from dataclasses import replace

from tgmafia.hosting.factions import factions
from tgmafia.hosting.table import Table
from tgmafia.storage import Work
from tgmafia.storage.rooms import Lease, Room
from tgmafia.telegram.rooms import posts
from tgmafia.telegram.rooms.creation import Rationed
from tgmafia.telegram.rooms.keeper import Keeper, is_exposed, overseers
from tgmafia.telegram.rooms.pool import Pool
from tgmafia.telegram.rooms.posts import AlignRooms, DoorPost, TendRoom
from tgmafia.telegram.rooms.survey import REFUSALS, survey
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.services import Services
from tgmafia.texts import Narrator, Words, plain


class Opener:
    def __init__(
        self, services: Services, pool: Pool, keeper: Keeper, creator: Rationed | None, *, showcase: bool
    ) -> None:
        self._services, self._pool, self._keeper, self._creator = services, pool, keeper, creator
        self._venue, self._bot = services.venue, services.bot
        self._showcase = showcase
        self._reserved: set[int] = set()

    @property
    def has_sources(self) -> bool:
        return bool(self._pool or self._creator)

    async def align(self, parcel: Parcel, _: AlignRooms) -> None:
        table, work = parcel.table, Work()
        for room in self._pool.of_game(table.id).values():
            posts.tend(self._venue, work, TendRoom(room.chat_id))
        await self._venue.db.commit(work)
        # Where rooms are few, the largest faction has the first claim.
        for faction, members in sorted(factions(self._venue, table).items(), key=lambda entry: -len(entry[1])):
            if faction in self._pool.of_game(table.id) or await self._take_spare(table, faction):
                continue
            if len(members) > 1 or self._showcase:
                await self._take_new(table, faction)

    async def _take_spare(self, table: Table, faction: str) -> bool:
        for room in await self._rooms_serving(table):
            if await self._take(room, table, faction):
                return True
        return False

    async def _rooms_serving(self, table: Table) -> list[Room]:
        """Those of the group's own admins, and then those that serve everyone."""
        spare = [room for room in self._pool if not room.lease]
        admins: set[int] = set()
        if any(room.giver for room in spare):
            with suppress(*REFUSALS):
                listed = await self._bot.get_chat_administrators(self._venue.groups.chat_of(table.group))
                admins = {admin.user.id for admin in listed}
        sharers = {None, *self._venue.settings.operators}
        serving = (room for room in spare if room.giver in admins or room.giver in sharers)
        return sorted(serving, key=lambda room: room.giver in sharers)

    async def _take_new(self, table: Table, faction: str) -> None:
        created = [room for room in self._pool if room.giver is None]
        # The account owns all that it creates, so no new room would do for a game in which it plays.
        if self._creator is None or (created and table.seat_of(created[-1].owner)):
            return
        title = Words(table.language).plain("room-new-title", number=len(created) + 1)
        if chat_id := await self._creator.create(title):
            room, work = Room(chat_id, title, giver=None, owner=None), Work()
            self._pool.save(work, room)
            self._reserved.add(chat_id)
            try:
                await self._venue.db.commit(work)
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
        # Whoever cannot be removed shows in the survey, as a stranger or as an admin.
        await self._keeper.evict(room)
        found = await survey(self._bot, room.chat_id)
        if found.owner not in (None, room.owner) and self._pool.get(room.chat_id):
            work = Work()
            self._pool.save(work, replace(room, owner=found.owner))
            await self._venue.db.commit(work)
        if found.faults or found.strangers() or is_exposed(room, found, table):
            return False
        await self._keeper.note_witnesses(table, overseers(room, found))
        return True

    async def _lease(self, room: Room, table: Table, faction: str) -> None:
        narrator = Narrator(self._venue.packs[table.pack], table.language)
        if self._showcase:
            await self._bot.set_chat_title(room.chat_id, plain(narrator.word(faction, "room")))
        first_message = await self._keeper.mark(room, narrator.words.plain("room-taken"))
        link = await self._bot.create_chat_invite_link(room.chat_id, creates_join_request=True)
        work = Work()
        self._pool.set_lease(work, room, Lease(table.id, faction, link.invite_link, first_message))
        for seat in factions(self._venue, self._services.tables.get(table.id)).get(faction, ()):
            posts.show_door(self._venue, work, table.id, DoorPost(seat, faction))
        await self._venue.db.commit(work)
