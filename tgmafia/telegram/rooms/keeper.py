"""Keeps a room in line with its game, and clears it afterwards."""

import asyncio
from contextlib import suppress

from aiogram.methods import SendMessage

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.factions import Members, factions
from tgmafia.hosting.posts import Rank
from tgmafia.hosting.table import Table
from tgmafia.storage import Work
from tgmafia.storage.rooms import Lease, Room
from tgmafia.telegram.rooms import posts
from tgmafia.telegram.rooms.pool import Pool
from tgmafia.telegram.rooms.posts import AlliesPost, DoorPost, RecountRoom, TendRoom
from tgmafia.telegram.rooms.spreading import spread
from tgmafia.telegram.rooms.survey import REFUSALS, Survey, is_guest, survey
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.services import Address, Services
from tgmafia.texts import Words

# Seconds for the update that names a stranger to catch up with the headcount.
_GRACE = 10
_DELETED_AT_ONCE = 100


def overseers(room: Room, found: Survey) -> set[int]:
    """Those whom the bot cannot keep out."""
    return found.admins.union(filter(None, (room.owner, room.giver)))


def is_exposed(room: Room, found: Survey, table: Table) -> bool:
    """Whether a player could read the room without belonging in it."""
    return not overseers(room, found).isdisjoint(table.humans.values())


class Keeper:
    def __init__(self, services: Services, pool: Pool) -> None:
        self._services, self._pool = services, pool
        self._venue, self._bot = services.venue, services.bot

    def table_of(self, room: Room) -> Table | None:
        return self._services.tables.get(room.lease.game) if room.lease else None

    def members(self, room: Room) -> Members:
        """Who belongs inside now."""
        return factions(self._venue, self.table_of(room)).get(room.lease.faction, {}) if room.lease else {}

    async def address(self, table: Table | None, faction: str) -> Address | None:
        """With no group the letter is still read, so that its view can reach the members some other way."""
        if table is None:
            return None
        room = self._pool.of_game(table.id).get(faction)
        return Address(room.chat_id if room else None, table.language)

    async def is_fit(self, room: Room) -> bool:
        return self._passes(room, await survey(self._bot, room.chat_id))

    async def evict(self, room: Room) -> bool:
        """Remove whoever does not belong. False if one of them cannot be removed."""
        unwanted = room.inside.difference(self.members(room).values())
        await self.note_witnesses(self.table_of(room), unwanted)
        return all(await asyncio.gather(*(self._remove(room, user) for user in unwanted)))

    async def note_witnesses(self, table: Table | None, readers: set[int]) -> None:
        """Whoever could read a room has seen its secrets, and so may not step into a seat."""
        if table and (new := readers.difference(table.insiders, table.witnesses)):
            with suppress(Denied):
                async with self._services.tables.change(table.id) as change:
                    change.table.witnesses = tuple(sorted(new.union(change.table.witnesses)))

    async def mark(self, room: Room, text: str) -> int:
        """Write a line whose id bounds a game's talk."""
        limiter = self._services.limiter
        async with limiter.turn(room.chat_id), limiter.slot(room.chat_id):
            return (await self._bot(SendMessage(chat_id=room.chat_id, text=text, disable_notification=True))).message_id

    async def tend(self, parcel: Parcel, errand: TendRoom) -> None:
        room = self._pool.get(errand.chat_id)
        if room is None:
            return
        if (lease := room.lease) is None:
            # Whoever the last game's end missed, for want of a right or of news of his entry.
            await self.evict(room)
            return
        await self._call_the_roll(room)
        is_cleared = await self.evict(room)
        found = await survey(self._bot, room.chat_id)
        await self.note_witnesses(self.table_of(room), overseers(room, found))
        has_strangers = found.strangers(room.inside) > 0
        members = self.members(room)
        if errand.intruder:
            spread(
                self._venue, parcel.work, lease.game, room, members, AlliesPost(lease.faction, None, errand.intruder)
            )
        if not (members and is_cleared and self._passes(room, found)) or (has_strangers and errand.is_recount):
            await self._release(room, lease, parcel.work)
        elif has_strangers:
            recount, queue = RecountRoom(room.chat_id), f"errand:recount:{room.chat_id}"
            self._venue.outbox.post(parcel.work, "", queue, recount, "recount", rank=Rank.DECORATION)

    async def recount(self, parcel: Parcel, errand: RecountRoom) -> None:
        await self._venue.clock.sleep(_GRACE)
        posts.tend(self._venue, parcel.work, TendRoom(errand.chat_id, is_recount=True))

    def _passes(self, room: Room, found: Survey) -> bool:
        table = self.table_of(room)
        return table is not None and not found.faults and not is_exposed(room, found, table)

    async def _call_the_roll(self, room: Room) -> None:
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
            work = Work()
            self._pool.set_inside(work, room, user, is_inside)
            await self._venue.db.commit(work)

    async def _release(self, room: Room, lease: Lease, work: Work) -> None:
        """As far as the bot's rights still go. What is left undone is caught before the room is used again."""
        with suppress(*REFUSALS):
            await self._bot.revoke_chat_invite_link(room.chat_id, lease.link)
        await asyncio.gather(*(self._remove(room, user) for user in tuple(room.inside)))
        with suppress(*REFUSALS):
            await self._wipe(room, lease)
        self._pool.set_lease(work, room, None)
        for seat in self.members(room):
            posts.show_door(self._venue, work, lease.game, DoorPost(seat, lease.faction, after_failure=True))

    async def _wipe(self, room: Room, lease: Lease) -> None:
        """Hidden history hides the talk from newcomers. Telegram does not say that it does from those who return."""
        table = await self._services.tables.find(lease.game)
        words = Words(table.language if table else self._venue.settings.language)
        talk = range(lease.first_message, await self.mark(room, words.plain("room-vacated")))
        # Newest first, since those over two days old cannot be deleted.
        for end in range(len(talk), 0, -_DELETED_AT_ONCE):
            await self._bot.delete_messages(room.chat_id, list(talk[max(end - _DELETED_AT_ONCE, 0) : end]))
