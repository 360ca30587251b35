"""Keeps each group's mutes in line with its game, on a queue of their own so that no prompt waits for them."""

import asyncio
import logging
from contextlib import suppress

from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.types import ChatMemberUpdated
from msgspec import Struct, field

from tgmafia.features.silence import queries
from tgmafia.features.silence.mutes import Mutes
from tgmafia.features.silence.rights import report_lack, rights_in
from tgmafia.features.silence.rules import Silence, silence_at
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.outbox.items import Job
from tgmafia.hosting.outbox.recipients import job_queue
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import StorageError, Transaction
from tgmafia.telegram.client import describe
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.context import RenderContext

# Seconds that a mute lasts unless it is renewed. They are odd so that no moderator's term ends with ours.
LIVE_TERM, SLOW_TERM = 307, 3607
_RENEW_AHEAD = 90
_CHECK_EVERY = 20
# Members dealt with at once. The rest of the bot's 100 connections stay free for the games.
_AT_ONCE_IN_A_GROUP, _AT_ONCE_IN_ALL = 5, 30

log = logging.getLogger(__name__)


class SyncMutesJob(Job, frozen=True, tag="MutesPost"):
    group: int = field(name="group")
    onlooker: int | None = field(name="onlooker", default=None)
    """Telegram lists no members, so an onlooker is known only once he has spoken."""
    recheck: bool = field(name="recheck", default=False)
    """What was known of the group may no longer hold."""


class _Watch(Struct):
    chat_id: int
    renewals: dict[int, float] = field(default_factory=dict)
    """When to look again at each user who is to be muted."""


class MuteSync:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.mutes = Mutes(runtime)
        self._watches: dict[int, _Watch] = {}
        self._capacity = asyncio.Semaphore(_AT_ONCE_IN_ALL)

    def call(self, transaction: Transaction, item: SyncMutesJob) -> None:
        self._runtime.outbox.post(transaction, "", _queue(item.group), item, f"{item.onlooker}:{item.recheck}")

    def restore_overwritten(self, transaction: Transaction, event: ChatMemberUpdated) -> None:
        if item := self.mutes.overwritten(event):
            self._runtime.outbox.post(transaction, "", _queue(self._runtime.groups.id_of(item.chat_id)), item)

    async def observe(self, change: Change) -> None:
        group, packs = change.table.group, self._runtime.packs
        watch = self._watches.get(group)
        is_upgraded = watch is not None and watch.chat_id != self._runtime.groups.chat_of(group)
        if is_upgraded or silence_at(change.table, packs) != silence_at(change.before, packs):
            self.call(change.transaction, SyncMutesJob(group))

    async def resume(self) -> None:
        transaction = Transaction()
        silenced = {table.group for table in self._runtime.tables if silence_at(table, self._runtime.packs)}
        for group in silenced | await queries.groups_with_mutes(self._runtime.db):
            self.call(transaction, SyncMutesJob(group))
        await self._runtime.db.commit(transaction)

    async def keep_renewing(self) -> None:
        """Renews mutes, and lifts those of a game that a fault has paused, of which no observer hears."""
        while True:
            await self._runtime.clock.sleep(_CHECK_EVERY)
            transaction, now = Transaction(), self._runtime.clock.now()
            for group, watch in self._watches.items():
                if min(watch.renewals.values(), default=now) <= now or not self._silence_in(group):
                    self.call(transaction, SyncMutesJob(group))
            with suppress(StorageError):
                await self._runtime.db.commit(transaction)

    async def reconcile(self, _: RenderContext, item: SyncMutesJob) -> None:
        group, chat_id = item.group, self._runtime.groups.chat_of(item.group)
        watch = self._watches.get(group)
        if watch is None or watch.chat_id != chat_id or item.recheck:
            watch = self._watches[group] = _Watch(chat_id)
        if item.onlooker:
            watch.renewals.setdefault(item.onlooker, 0)
        try:
            await self._sync_group(group, watch)
        except (TelegramBadRequest, TelegramForbiddenError) as error:
            log.info("Nobody is muted in chat %s: %s", chat_id, describe(error))
            watch.renewals.clear()
        if not watch.renewals:
            del self._watches[group]

    def _silence_in(self, group: int) -> Silence:
        """A game in a topic mutes nobody."""
        return silence_at(self._runtime.tables.at(group, None), self._runtime.packs)

    async def _may_mute(self, group: int, chat_id: int) -> bool | None:
        """None while no game asks for silence."""
        table = next((t for t in self._runtime.tables.in_group(group) if silence_at(t, self._runtime.packs)), None)
        if table is None:
            return None
        async with self._capacity:
            rights = await rights_in(self._runtime, chat_id)
        await report_lack(self._runtime, table, rights)
        return rights.mutes

    async def _sync_group(self, group: int, watch: _Watch) -> None:
        """A few members at a time, going by the game as it stands then. Those who may speak again come first."""
        ours = await queries.mutes_in(self._runtime.db, group)
        done: set[int] = set()
        may_mute = None
        while True:
            if may_mute is None:
                may_mute = await self._may_mute(group, watch.chat_id)
            quiet, now = self._silence_in(group), self._runtime.clock.now()
            wanted = set(filter(quiet.mutes, (*quiet.players, *ours, *watch.renewals)))
            watch.renewals = {user: watch.renewals.get(user, 0) for user in wanted}
            muted = wanted if may_mute else set()
            due = [*sorted(ours.keys() - muted), *sorted(user for user in wanted if watch.renewals[user] <= now)]
            batch = [user for user in dict.fromkeys(due) if user not in done][:_AT_ONCE_IN_A_GROUP]
            if not batch:
                return
            done.update(batch)
            transaction = Transaction()
            jobs = (
                self._sync_member(transaction, group, watch, user, ours.get(user, set()), user in muted)
                for user in batch
            )
            failures = await asyncio.gather(*jobs, return_exceptions=True)
            await self._runtime.db.commit(transaction)
            if failure := next(filter(None, failures), None):
                raise failure

    async def _sync_member(
        self, transaction: Transaction, group: int, watch: _Watch, user: int, ours: set[int], muted: bool
    ) -> None:
        table = self._runtime.tables.at(group, None)
        term = SLOW_TERM if table and table.pace is not Pace.LIVE else LIVE_TERM
        renewal = self._runtime.clock.now() + term - _RENEW_AHEAD
        try:
            async with self._capacity:
                if muted:
                    await self.mutes.mute(transaction, group, user, term, ours)
                elif ours:
                    await self.mutes.unmute(transaction, group, user, ours)
        except TelegramBadRequest as error:
            log.info("A member of chat %s stays as he is: %s", watch.chat_id, describe(error))
        if user in watch.renewals:
            watch.renewals[user] = renewal


def _queue(group: int) -> str:
    return job_queue(f"mutes:{group}")
