"""Keeps each group's mutes in line with its game, on a queue of their own so that no prompt waits for them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.types import ChatMemberUpdated
from cachetools import LRUCache
from msgspec import Struct, field

from tgmafia.features.silence import holding, queries
from tgmafia.features.silence.mutes import RENEW_AHEAD, Mutes
from tgmafia.features.silence.rights import Lookups, report_lack
from tgmafia.features.silence.rules import Reason, Silence, silence_at
from tgmafia.features.silence.signatures import LONG_TERM, SHORT_TERM
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.outbox.items import Job
from tgmafia.hosting.outbox.recipients import job_queue
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import StorageError, Transaction
from tgmafia.telegram.client import describe
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.context import RenderContext

_CHECK_EVERY = 20
_GROUPS_KEPT = 10_000
# Members dealt with at once. The rest of the bot's 100 connections stay free for the games.
_AT_ONCE_IN_A_GROUP, _LIFTINGS_AT_ONCE, _OTHERS_AT_ONCE = 5, 25, 10
# After a restart every group is checked. Those that wait here need no task for each member yet.
_GROUPS_CHECKED_AT_ONCE = 10

log = logging.getLogger(__name__)


class SyncMutesJob(Job, frozen=True, tag="MutesPost"):
    group: int = field(name="group")
    talker: int | None = field(name="onlooker", default=None)
    """Someone to mute for what he has said: an onlooker, or a player who persists."""
    recheck: bool = field(name="recheck", default=False)
    """What was known of the group may no longer hold."""


class _Watch(Struct):
    chat_id: int
    talkers: set[int] = field(default_factory=set)
    renewals: dict[int, float] = field(default_factory=dict)
    """When to look again at each user who is to be muted."""


class MuteSync:
    def __init__(self, runtime: Runtime, lookups: Lookups) -> None:
        self._runtime, self._lookups = runtime, lookups
        self.mutes = Mutes(runtime, lambda transaction, group: self.call(transaction, SyncMutesJob(group)))
        self._watches: dict[int, _Watch] = {}
        self._last_chats: LRUCache[int, int] = LRUCache(_GROUPS_KEPT)
        self._unchecked: dict[int, set[int]] = {}
        """By group, those whom an earlier run may have muted after the backup that this one began from."""
        self._liftings, self._others = asyncio.Semaphore(_LIFTINGS_AT_ONCE), asyncio.Semaphore(_OTHERS_AT_ONCE)
        self._checks = asyncio.Semaphore(_GROUPS_CHECKED_AT_ONCE)
        self._lifting_in: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def call(self, transaction: Transaction, item: SyncMutesJob) -> None:
        self._runtime.outbox.post(transaction, "", _queue(item.group), item, f"{item.talker}:{item.recheck}")

    def restore_overwritten(self, transaction: Transaction, event: ChatMemberUpdated) -> None:
        if item := self.mutes.overwritten(event):
            self._runtime.outbox.post(transaction, "", _queue(self._runtime.groups.id_of(item.chat_id)), item)

    async def wait_for_liftings(self, group: int) -> None:
        async with self._lifting_in.get(group) or asyncio.Lock():
            pass

    async def observe(self, change: Change) -> None:
        table, before, packs = change.table, change.before, self._runtime.packs
        chat_id = self._runtime.groups.chat_of(table.group)
        is_upgraded = self._last_chats.get(table.group, chat_id) != chat_id
        differs = silence_at(table, packs) != silence_at(before, packs)
        if is_upgraded or differs:
            self.call(change.transaction, SyncMutesJob(table.group))
        if table.is_running and (differs or before is None or table.turn != before.turn):
            await holding.hold_while_muted(change)

    async def resume(self) -> None:
        transaction, db = Transaction(), self._runtime.db
        self._unchecked = {
            group: set(await queries.mutes_in(db, group)) for group in await queries.groups_with_mutes(db)
        }
        for table in self._runtime.tables:
            if not table.is_solo:
                self._unchecked.setdefault(table.group, set()).update(table.humans.values())
        for group in self._unchecked:
            self.call(transaction, SyncMutesJob(group))
        await db.commit(transaction)

    async def keep_renewing(self) -> None:
        """Renews mutes, and lifts those of which no observer hears: a fault has paused the game, or topics are on."""
        while True:
            await self._runtime.clock.sleep(_CHECK_EVERY)
            transaction, now = Transaction(), self._runtime.clock.now()
            for group, watch in self._watches.items():
                is_due = min(watch.renewals.values(), default=now) <= now
                if is_due or not self._silence_in(group) or self._lookups.has_no_mutes(watch.chat_id):
                    self.call(transaction, SyncMutesJob(group))
            with suppress(StorageError):
                await self._runtime.db.commit(transaction)

    async def reconcile(self, _: RenderContext, item: SyncMutesJob) -> None:
        group, chat_id = item.group, self._runtime.groups.chat_of(item.group)
        self._last_chats[group] = chat_id
        watch = self._watches.get(group)
        if watch is None or watch.chat_id != chat_id or item.recheck:
            watch = self._watches[group] = _Watch(chat_id, watch.talkers if watch else set())
        if item.talker:
            watch.talkers.add(item.talker)
            watch.renewals[item.talker] = 0
        try:
            freed: set[int] = set()
            while await self._take_step(group, watch, freed):
                pass
        except (TelegramBadRequest, TelegramForbiddenError) as error:
            log.info("Nobody is muted in chat %s: %s", chat_id, describe(error))
            watch.renewals.clear()
        except Exception:
            await holding.review_holds(self._runtime.tables, group)
            raise
        if not watch.renewals:
            del self._watches[group]

    def _silence_in(self, group: int) -> Silence:
        """A game in a topic mutes nobody."""
        return silence_at(self._runtime.tables.at(group, None), self._runtime.packs)

    async def _take_step(self, group: int, watch: _Watch, freed: set[int]) -> bool:
        """Deals with a few members, going by the game as it stands now. False once nothing is left to do."""
        runtime = self._runtime
        ours, quiet = await queries.mutes_in(runtime.db, group), self._silence_in(group)
        # Those who may speak again wait for nothing, not even for a look at our rights.
        if speakers := {user for user in ours.keys() - freed if not quiet.may_mute(user)}:
            return await self._free(group, speakers, ours, freed)
        await holding.review_holds(runtime.tables, group)
        table = next((t for t in runtime.tables.in_group(group) if silence_at(t, runtime.packs)), None)
        unchecked = self._unchecked.get(group)
        if not (table or unchecked):
            watch.renewals.clear()
            return False
        async with self._others:
            rights = await self._lookups.rights(watch.chat_id)
        if table:
            await report_lack(runtime, table, rights)
        watch.talkers = set(filter(quiet.may_mute, watch.talkers))
        wanted = quiet.to_mute(watch.talkers, ours, can_delete=rights.deletes) if rights.mutes else set()
        watch.renewals = {user: watch.renewals.get(user, 0) for user in wanted}
        if unwanted := ours.keys() - wanted - freed:
            return await self._free(group, unwanted, ours, freed)
        if rights.mutes and unchecked and (users := unchecked - wanted):
            async with self._checks:
                unchecked -= await self._for_some(users, self._others, lambda _, user: self.mutes.look(group, user))
            freed.clear()
            return True
        self._unchecked.pop(group, None)
        due = [user for user, renewal in watch.renewals.items() if renewal <= runtime.clock.now()]
        return bool(await self._for_some(due, self._others, partial(self._mute, group, watch, ours)))

    async def _free(self, group: int, users: set[int], ours: dict[int, set[int]], freed: set[int]) -> bool:
        async with self._lifting_in.setdefault(group, asyncio.Lock()):
            freed |= await self._for_some(
                users, self._liftings, lambda transaction, user: self.mutes.unmute(transaction, group, user, ours[user])
            )
        if watch := self._watches.get(group):
            watch.renewals = {user: renewal for user, renewal in watch.renewals.items() if user not in users}
        return True

    async def _mute(
        self, group: int, watch: _Watch, ours: dict[int, set[int]], transaction: Transaction, user: int
    ) -> None:
        table = self._runtime.tables.at(group, None)
        is_brief = table and table.pace is Pace.LIVE and self._silence_in(group).reason(user) is not Reason.OUT
        term, end = SHORT_TERM if is_brief else LONG_TERM, None
        try:
            end = await self.mutes.mute(transaction, group, user, term, ours.get(user, set()))
        except TelegramBadRequest as error:
            log.info("A member of chat %s is not muted: %s", watch.chat_id, describe(error))
        watch.renewals[user] = (end or self._runtime.clock.now() + term) - RENEW_AHEAD

    async def _for_some(
        self, users: Collection[int], room: asyncio.Semaphore, deal: Callable[[Transaction, int], Awaitable[object]]
    ) -> set[int]:
        """Returns those whom it has dealt with."""
        batch, transaction = sorted(users)[:_AT_ONCE_IN_A_GROUP], Transaction()

        async def deal_with(user: int) -> None:
            try:
                async with room:
                    await deal(transaction, user)
            except TelegramBadRequest as error:
                log.info("A member stays as he is: %s", describe(error))

        failures = await asyncio.gather(*map(deal_with, batch), return_exceptions=True)
        await self._runtime.db.commit(transaction)
        if failure := next(filter(None, failures), None):
            raise failure
        return set(batch)


def _queue(group: int) -> str:
    return job_queue(f"mutes:{group}")
