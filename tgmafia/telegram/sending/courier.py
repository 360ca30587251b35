"""Empties the outbox. Each recipient has a lane of his own, so no chat waits on another."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress

import msgspec
from aiogram.exceptions import TelegramAPIError, TelegramMigrateToChat, TelegramRetryAfter, TelegramUnauthorizedError

from tgmafia.hosting import migration, pace
from tgmafia.hosting.outbox import ONE_OFF
from tgmafia.hosting.posts import PhasePost, Rank, StatusPost, kind_of
from tgmafia.hosting.table import Table
from tgmafia.storage import StorageError, Work, outbox
from tgmafia.storage.outbox import Letter
from tgmafia.tasks import cancel_all
from tgmafia.telegram.client import describe, is_passing, retry_delay
from tgmafia.telegram.sending.addresses import resolve
from tgmafia.telegram.sending.delivery import deliver, discard
from tgmafia.telegram.sending.lane import Lane, Queued
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.services import Address, Services

# Seconds for which decoration gathers changes. Votes come in bursts, and each voter has his answer at once anyway.
_LINGER, _BALLOT_LINGER = 1, 5
# A running tally takes at most this share of a group's limit, but is shown halfway through even a short ballot.
_TALLY_SHARE = 0.12

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._venue = services.venue
        self._views = {
            kind_of(kind): (kind, view) for feature in services.features for kind, view in feature.views.items()
        }
        self._lanes: dict[str, dict[str, Lane]] = defaultdict(dict)
        self._tasks: set[asyncio.Task[None]] = set()
        self._turnstile = asyncio.Lock()
        self.on_late_prompt: Callable[[str, int], Awaitable[None]] | None = None
        self.outcomes: Counter[str] = Counter()

    def start(self, backlog: list[Letter]) -> None:
        self._venue.outbox.on_letter = self._take
        self._venue.clock.watch(self._wake_lanes)
        for letter in backlog:
            self._take(letter)

    async def stop(self) -> None:
        self._venue.outbox.on_letter = lambda _: None
        self._venue.clock.unwatch(self._wake_lanes)
        await cancel_all(self._tasks)

    def backlog(self, least: Rank = Rank.DECORATION) -> int:
        return sum(rank >= least for lanes in self._lanes.values() for lane in lanes.values() for rank in lane.ranks())

    def has_unsent_prompts(self, table: Table) -> bool:
        return any(Rank.PROMPT in lane.ranks() for lane in self._lanes.get(table.id, {}).values())

    def _take(self, letter: Letter) -> None:
        lanes = self._lanes[letter.game]
        if letter.recipient not in lanes:
            lanes[letter.recipient] = Lane()
            task = asyncio.create_task(self._work_through(letter.game, letter.recipient))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        lane, now = lanes[letter.recipient], self._venue.clock.now()
        ready_at = now + self._linger(letter)
        lane.add(Queued(letter, now, ready_at))
        if letter.kind == kind_of(StatusPost):
            # The phase or its deadline has changed, and the ballot must not go on showing the old one.
            lane.hurry(ready_at)

    def _linger(self, letter: Letter) -> float:
        settings, table = self._venue.settings, self._services.tables.get(letter.game)
        scale = min(settings.time_scale, 1)
        if letter.kind != kind_of(PhasePost) or table is None or table.deadline is None:
            return _LINGER * scale
        affordable = 60 / (settings.rate_group * _TALLY_SHARE) * scale
        return max(_BALLOT_LINGER * scale, min(affordable, (table.deadline - table.opened_at) / 2))

    def _wake_lanes(self) -> None:
        for lanes in self._lanes.values():
            for lane in lanes.values():
                lane.changed.set()

    async def _work_through(self, game_id: str, recipient: str) -> None:
        lane = self._lanes[game_id][recipient]
        failures = 0
        while lane.waiting:
            try:
                await self._send_next(lane, game_id, recipient)
                failures = 0
            except Exception as error:
                if not failures:
                    log.warning("A message of game %s will be tried again: %s", game_id or "-", describe(error))
                self.outcomes["retried"] += 1
                await self._venue.clock.sleep(retry_delay(error, failures))
                failures += 1
        del self._lanes[game_id][recipient]
        if not self._lanes[game_id]:
            del self._lanes[game_id]

    async def _send_next(self, lane: Lane, game_id: str, recipient: str) -> None:
        _, address = await self._locate(game_id, recipient)
        chat_id = address.chat_id if address else None
        if (delay := self._delay(lane.first(), chat_id)) > 0:
            lane.changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(lane.changed.wait(), delay)
            return
        # One letter to a turn of the loop, so that a tap does not wait behind a thousand that fall due together.
        async with self._turnstile:
            await asyncio.sleep(0)
        async with AsyncExitStack() as stack:
            if chat_id:
                await stack.enter_async_context(self._services.limiter.turn(chat_id))
            # The wait may have been long, and the seat may have changed hands in it.
            table, address_now = await self._locate(game_id, recipient)
            if address_now != address:
                return
            queued = lane.in_hand = lane.waiting.pop(lane.first().letter.slot)
            try:
                await self._attempt(lane, queued, table, address)
            finally:
                lane.in_hand = None

    async def _locate(self, game_id: str, recipient: str) -> tuple[Table | None, Address | None]:
        table = await self._services.tables.find(game_id) if game_id else None
        return table, None if game_id and not table else await resolve(self._services, table, recipient)

    def _delay(self, queued: Queued, chat_id: int | None) -> float:
        if queued.letter.rank != Rank.DECORATION or chat_id is None:
            return 0
        return max(queued.ready_at - self._venue.clock.now(), self._services.limiter.decoration_delay(chat_id))

    async def _attempt(self, lane: Lane, queued: Queued, table: Table | None, address: Address | None) -> None:
        letter, work = queued.letter, Work()
        try:
            if address:
                await self._deliver(queued, table, address, work)
        except TelegramMigrateToChat as error:
            lane.add(queued)
            await migration.follow(
                self._services.tables, work, getattr(error.method, "chat_id", 0), error.migrate_to_chat_id
            )
        except Exception as error:
            if is_passing(error) or isinstance(error, StorageError | TelegramUnauthorizedError):
                lane.add(queued)
                if isinstance(error, TelegramRetryAfter) and address and address.chat_id:
                    self._services.limiter.freeze(address.chat_id, error.retry_after)
                await self._record(work)
                raise
            await self._give_up(letter, error)
            outbox.settle(work, letter)
        else:
            self.outcomes["delivered"] += 1
            outbox.settle(work, letter)
            await self._check_lateness(queued, table)
        await self._record(work)

    async def _deliver(self, queued: Queued, table: Table | None, address: Address, work: Work) -> None:
        letter = queued.letter
        is_tracked = bool(letter.game) and not letter.slot.startswith(ONE_OFF)
        stored = await outbox.sent_pages(self._venue.db, letter.key) if is_tracked else []
        parcel = Parcel(
            self._services, letter, address, table, [page for page in stored if page.chat_id == address.chat_id], work
        )
        kind, view = self._views[letter.kind]
        try:
            message = await view(parcel, msgspec.json.decode(letter.post, type=kind))
            if message and address.chat_id:
                if letter.fresh:
                    await discard(parcel)
                await deliver(parcel, address.chat_id, message)
        finally:
            if is_tracked and parcel.pages != stored:
                outbox.save_pages(work, letter.key, parcel.pages)

    async def _record(self, work: Work) -> None:
        """The message is out, so a full disk must not make us send it again."""
        while True:
            attempt = Work()
            attempt.statements, attempt.callbacks = [*work.statements], [*work.callbacks]
            with suppress(StorageError):
                return await self._venue.db.commit(attempt)
            await self._venue.clock.sleep(1)

    async def _give_up(self, letter: Letter, error: Exception) -> None:
        self.outcomes["refused"] += 1
        if isinstance(error, TelegramAPIError):
            # Which seat was written to can be a secret.
            log.info("Telegram refused a message of game %s: %s", letter.game or "-", describe(error))
        elif self._services.tables.get(letter.game):
            with suppress(StorageError):
                await self._services.tables.report_fault(letter.game, error)
        else:
            log.error("A %s was dropped after a %s. The debug log has the details.", letter.kind, type(error).__name__)
            log.debug("The fault", exc_info=error)

    async def _check_lateness(self, queued: Queued, table: Table | None) -> None:
        if queued.letter.rank != Rank.PROMPT or table is None or self.on_late_prompt is None:
            return
        scale = self._venue.settings.time_scale
        allowance = pace.sending_allowance(table) * scale + pace.harmless_delay(scale)
        if self._venue.clock.now() - max(queued.since, table.opened_at) > allowance:
            with suppress(StorageError):
                await self.on_late_prompt(table.id, table.turn)
