"""Turns changes in a game into work for its rooms."""

from msgspec.structs import replace

from tgmafia.engine import team_orders
from tgmafia.hosting.change import Change
from tgmafia.hosting.factions import factions, is_roll_call, shared_moves
from tgmafia.hosting.table import Table
from tgmafia.storage import Work
from tgmafia.telegram.rooms import posts
from tgmafia.telegram.rooms.opening import Opener
from tgmafia.telegram.rooms.pool import Pool
from tgmafia.telegram.rooms.posts import DoorPost, TendRoom
from tgmafia.telegram.services import Services


class Watcher:
    def __init__(self, services: Services, pool: Pool, opener: Opener) -> None:
        self._services, self._pool, self._opener = services, pool, opener
        self._venue = services.venue

    async def resume(self) -> None:
        """Anything may have happened in the rooms while the bot was down."""
        await self._pool.load(self._venue.db)
        tables, work = self._services.tables, Work()
        for room in self._pool:
            if room.lease and not tables.get(room.lease.game):
                posts.tend(self._venue, work, TendRoom(room.chat_id))
        for table in tables:
            if table.is_running and self._opener.has_sources:
                posts.align(self._venue, work, table.id)
        await self._venue.db.commit(work)

    async def observe(self, change: Change) -> None:
        before, table = change.before, change.table
        is_reseated = before is None or before.occupants != table.occupants
        if is_reseated:
            await self._reset_focus(change)
        if before is None or table.game is None:
            return
        await self._hold_late_texts(change, before)
        if is_reseated or change.steps:
            self._follow_members(change, before, is_reseated=is_reseated)
        if table.is_running and before.is_running:
            for faction in self._pool.of_game(table.id):
                self._refresh_board(change, before, faction)

    async def _reset_focus(self, change: Change) -> None:
        """Whoever sits down at another game has to say afresh which one he is writing for."""
        people = self._venue.people
        for user in set(change.table.humans.values()).difference(
            change.before.humans.values() if change.before else ()
        ):
            if (profile := await people.profile(user)).focus:
                people.save(change.work, user, replace(profile, focus=None))

    async def _hold_late_texts(self, change: Change, before: Table) -> None:
        """Whoever was writing as he lost this game must not have the text go to his allies in another."""
        people, table = self._venue.people, change.table
        for user, draft in before.drafts.items():
            if draft.awaits_text and (table.ending or not (table.holds(user) or user == table.master)):
                people.save(change.work, user, replace(await people.profile(user), focus=table.id))

    def _follow_members(self, change: Change, before: Table, *, is_reseated: bool) -> None:
        venue, table = self._venue, change.table
        old, new = factions(venue, before), factions(venue, table)
        # A substitute outside every faction may still be a room's admin.
        if self._opener.has_sources and (old != new or is_reseated):
            posts.align(venue, change.work, table.id)
        # The first members find the way to their allies on their cards.
        if old == new or change.began_game or is_roll_call(venue, before):
            return
        for faction, members in new.items():
            for seat, _ in members.items() - old.get(faction, {}).items():
                posts.show_door(venue, change.work, table.id, DoorPost(seat, faction))
            if members != old.get(faction) and faction in self._pool.of_game(table.id):
                posts.show_board(venue, change.work, table.id, faction, fresh=False)

    def _refresh_board(self, change: Change, before: Table, faction: str) -> None:
        """A member's own orders must not so much as touch it."""
        pack, table = change.pack, change.table
        is_new_phase = before.turn != table.turn
        if (
            is_new_phase
            or (before.deadline, before.paused) != (table.deadline, table.paused)
            or team_orders(pack, before.state, faction) != team_orders(pack, table.state, faction)
        ):
            has_move = is_new_phase and bool(shared_moves(pack, table.state, faction))
            posts.show_board(self._venue, change.work, table.id, faction, fresh=has_move)
