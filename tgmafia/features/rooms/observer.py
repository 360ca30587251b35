"""Turns changes in a game into jobs for its rooms."""

from msgspec.structs import replace

from tgmafia.engine import team_orders
from tgmafia.features.rooms import items
from tgmafia.features.rooms.assigning import RoomAssigner
from tgmafia.features.rooms.factions import factions, is_roll_call
from tgmafia.features.rooms.items import InvitationMessage, SyncRoomJob
from tgmafia.features.rooms.pool import Pool
from tgmafia.hosting.play.panel import board_of
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import Transaction
from tgmafia.telegram.runtime import Runtime


class RoomObserver:
    def __init__(self, runtime: Runtime, pool: Pool, assigner: RoomAssigner) -> None:
        self._runtime, self._pool, self._assigner = runtime, pool, assigner

    async def resume(self) -> None:
        """Anything may have happened in the rooms while the bot was down, or since its backup was made."""
        await self._pool.load(self._runtime.db)
        tables, transaction = self._runtime.tables, Transaction()
        for room in self._pool:
            if not (room.lease and tables.get(room.lease.game)):
                items.sync_room(self._runtime, transaction, SyncRoomJob(room.chat_id))
        for table in tables:
            if table.is_running and not table.is_solo and self._assigner.has_sources:
                items.assign_rooms(self._runtime, transaction, table.id)
        await self._runtime.db.commit(transaction)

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
        people = self._runtime.people
        for user in set(change.table.humans.values()).difference(
            change.before.humans.values() if change.before else ()
        ):
            if (profile := await people.profile(user)).focus:
                people.save(change.transaction, user, replace(profile, focus=None))

    async def _hold_late_texts(self, change: Change, before: Table) -> None:
        """Whoever was writing as he lost this game must not have the text go to his allies in another."""
        people, table = self._runtime.people, change.table
        for user, order in before.unfinished_orders.items():
            if order.awaits_text and (table.ending or not (table.holds(user) or user == table.master)):
                people.save(change.transaction, user, replace(await people.profile(user), focus=table.id))

    def _follow_members(self, change: Change, before: Table, *, is_reseated: bool) -> None:
        runtime, table = self._runtime, change.table
        old, new = factions(runtime, before), factions(runtime, table)
        # A substitute outside every faction may still be a room's admin.
        if self._assigner.has_sources and (old != new or is_reseated):
            items.assign_rooms(runtime, change.transaction, table.id)
        # The first members find the way to their allies on their cards.
        if old == new or change.began_game or is_roll_call(runtime, before):
            return
        for faction, members in new.items():
            for seat, _ in members.items() - old.get(faction, {}).items():
                items.show_invitation(runtime, change.transaction, table.id, InvitationMessage(seat, faction))
            if members != old.get(faction) and faction in self._pool.of_game(table.id):
                items.show_board(runtime, change.transaction, table.id, faction, fresh=False)

    def _refresh_board(self, change: Change, before: Table, faction: str) -> None:
        """A member's own orders must not so much as touch it."""
        pack, table = change.pack, change.table
        is_new_phase = before.turn != table.turn
        if (
            is_new_phase
            or (before.deadline, before.paused) != (table.deadline, table.paused)
            or team_orders(pack, before.state, faction) != team_orders(pack, table.state, faction)
        ):
            has_move = is_new_phase and bool(board_of(pack, table.state, faction).moves)
            items.show_board(self._runtime, change.transaction, table.id, faction, fresh=has_move)
