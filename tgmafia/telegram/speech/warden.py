"""Keeps each group's mutes in line with its game, on a queue of their own so that no prompt waits for them."""

import asyncio
import logging
from contextlib import suppress

from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.types import ChatMemberUpdated
from msgspec import Struct, field

from tgmafia.hosting.change import Change
from tgmafia.hosting.groups import Pace
from tgmafia.hosting.posts import Post
from tgmafia.hosting.silence import Silence, silence_at
from tgmafia.storage import StorageError, Work, silence
from tgmafia.telegram.client import describe
from tgmafia.telegram.sending.addresses import ERRAND
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.services import Services
from tgmafia.telegram.speech.restrictions import Restrictions
from tgmafia.telegram.speech.rights import report_lack, rights_in

# Seconds that a mute lasts unless it is renewed. They are odd so that no moderator's term ends with ours.
LIVE_TERM, SLOW_TERM = 307, 3607
_RENEW_AHEAD = 90
_PATROL_EVERY = 20
# Members dealt with at once. The rest of the bot's 100 connections stay free for the games.
_AT_ONCE_IN_A_GROUP, _AT_ONCE_IN_ALL = 5, 30

log = logging.getLogger(__name__)


class MutesPost(Post, frozen=True, tag="MutesPost"):
    group: int = field(name="group")
    onlooker: int | None = field(name="onlooker", default=None)
    """Telegram lists no members, so an onlooker is known only once he has spoken."""
    recheck: bool = field(name="recheck", default=False)
    """What was known of the group may no longer hold."""


class _Watch(Struct):
    chat_id: int
    renewals: dict[int, float] = field(default_factory=dict)
    """When to look again at each user who is to be muted."""


class Warden:
    def __init__(self, services: Services) -> None:
        self._services, self._venue = services, services.venue
        self.restrictions = Restrictions(services)
        self._watches: dict[int, _Watch] = {}
        self._capacity = asyncio.Semaphore(_AT_ONCE_IN_ALL)

    def call(self, work: Work, post: MutesPost) -> None:
        self._venue.outbox.post(work, "", _queue(post.group), post, f"{post.onlooker}:{post.recheck}")

    def make_amends(self, work: Work, event: ChatMemberUpdated) -> None:
        if post := self.restrictions.overwritten(event):
            self._venue.outbox.post(work, "", _queue(self._venue.groups.id_of(post.chat_id)), post)

    async def observe(self, change: Change) -> None:
        group, packs = change.table.group, self._venue.packs
        watch = self._watches.get(group)
        is_upgraded = watch is not None and watch.chat_id != self._venue.groups.chat_of(group)
        if is_upgraded or silence_at(change.table, packs) != silence_at(change.before, packs):
            self.call(change.work, MutesPost(group))

    async def resume(self) -> None:
        work = Work()
        silenced = {table.group for table in self._services.tables if silence_at(table, self._venue.packs)}
        for group in silenced | await silence.groups_with_mutes(self._venue.db):
            self.call(work, MutesPost(group))
        await self._venue.db.commit(work)

    async def patrol(self) -> None:
        """Renews mutes, and lifts those of a game that a fault has paused, of which no observer hears."""
        while True:
            await self._venue.clock.sleep(_PATROL_EVERY)
            work, now = Work(), self._venue.clock.now()
            for group, watch in self._watches.items():
                if min(watch.renewals.values(), default=now) <= now or not self._silence_in(group):
                    self.call(work, MutesPost(group))
            with suppress(StorageError):
                await self._venue.db.commit(work)

    async def reconcile(self, _: Parcel, post: MutesPost) -> None:
        group, chat_id = post.group, self._venue.groups.chat_of(post.group)
        watch = self._watches.get(group)
        if watch is None or watch.chat_id != chat_id or post.recheck:
            watch = self._watches[group] = _Watch(chat_id)
        if post.onlooker:
            watch.renewals.setdefault(post.onlooker, 0)
        try:
            await self._bring_into_line(group, watch)
        except (TelegramBadRequest, TelegramForbiddenError) as error:
            log.info("Nobody is muted in chat %s: %s", chat_id, describe(error))
            watch.renewals.clear()
        if not watch.renewals:
            del self._watches[group]

    def _silence_in(self, group: int) -> Silence:
        """A game in a topic mutes nobody."""
        return silence_at(self._services.tables.at(group, None), self._venue.packs)

    async def _may_mute(self, group: int, chat_id: int) -> bool | None:
        """None while no game asks for silence."""
        table = next((t for t in self._services.tables.in_group(group) if silence_at(t, self._venue.packs)), None)
        if table is None:
            return None
        async with self._capacity:
            rights = await rights_in(self._services, chat_id)
        await report_lack(self._services, table, rights)
        return rights.mutes

    async def _bring_into_line(self, group: int, watch: _Watch) -> None:
        """A few members at a time, going by the game as it stands then. Those who may speak again come first."""
        ours = await silence.mutes_in(self._venue.db, group)
        done: set[int] = set()
        may_mute = None
        while True:
            if may_mute is None:
                may_mute = await self._may_mute(group, watch.chat_id)
            quiet, now = self._silence_in(group), self._venue.clock.now()
            wanted = set(filter(quiet.mutes, (*quiet.players, *ours, *watch.renewals)))
            watch.renewals = {user: watch.renewals.get(user, 0) for user in wanted}
            muted = wanted if may_mute else set()
            due = [*sorted(ours.keys() - muted), *sorted(user for user in wanted if watch.renewals[user] <= now)]
            batch = [user for user in dict.fromkeys(due) if user not in done][:_AT_ONCE_IN_A_GROUP]
            if not batch:
                return
            done.update(batch)
            work = Work()
            jobs = (self._attend(work, group, watch, user, ours.get(user, set()), user in muted) for user in batch)
            failures = await asyncio.gather(*jobs, return_exceptions=True)
            await self._venue.db.commit(work)
            if failure := next(filter(None, failures), None):
                raise failure

    async def _attend(self, work: Work, group: int, watch: _Watch, user: int, ours: set[int], muted: bool) -> None:
        table = self._services.tables.at(group, None)
        term = SLOW_TERM if table and table.pace is not Pace.LIVE else LIVE_TERM
        renewal = self._venue.clock.now() + term - _RENEW_AHEAD
        try:
            async with self._capacity:
                if muted:
                    await self.restrictions.mute(work, group, user, term, ours)
                elif ours:
                    await self.restrictions.unmute(work, group, user, ours)
        except TelegramBadRequest as error:
            log.info("A member of chat %s stays as he is: %s", watch.chat_id, describe(error))
        if user in watch.renewals:
            watch.renewals[user] = renewal


def _queue(group: int) -> str:
    return f"{ERRAND}:mutes:{group}"
