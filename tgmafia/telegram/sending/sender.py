"""Empties the outbox. Each recipient has a queue of his own, so no chat waits on another."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from math import inf

from aiogram.exceptions import TelegramAPIError, TelegramMigrateToChat, TelegramRetryAfter, TelegramUnauthorizedError
from cachetools import LRUCache

from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.play import supergroup_upgrade
from tgmafia.hosting.table import Table
from tgmafia.hosting.timing import pace
from tgmafia.storage import StorageError, Transaction, outbox
from tgmafia.storage.outbox import OutboxRow
from tgmafia.tasks import cancel_all
from tgmafia.telegram.client import describe, is_transient, retry_delay
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Address, Runtime
from tgmafia.telegram.sending.addresses import resolve
from tgmafia.telegram.sending.allowances import Priority
from tgmafia.telegram.sending.permits import NoRoom, Overtaken, Permits
from tgmafia.telegram.sending.queue import Queued, RecipientQueue
from tgmafia.telegram.sending.runner import ItemRunner

# In seconds. A refresh gathers changes for a moment, and a group's message is redrawn only so often.
_WITH_ROOM, _WHEN_BUSY = (1, 5), (5, 15)
_ATMOSPHERE_PATIENCE = 45
_MESSAGES_KEPT = 20_000

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, runtime: Runtime, features: Sequence[Feature]) -> None:
        self._runtime, self._clock, self._now = runtime, runtime.clock, runtime.scheduler.now
        self._items = ItemRunner(runtime, features)
        self._on_refusal = [feature.refused for feature in features if feature.refused]
        self._queues: dict[str, dict[str, RecipientQueue]] = defaultdict(dict)
        self._tasks: set[asyncio.Task[None]] = set()
        self._one_per_loop_turn = asyncio.Lock()
        self._drawn_at: LRUCache[tuple[str, str, str], float] = LRUCache(_MESSAGES_KEPT)
        self.on_late_prompt: Callable[[str, int], Awaitable[None]] | None = None
        self.outcomes: Counter[str] = Counter()

    def start(self, backlog: list[OutboxRow]) -> None:
        self._runtime.outbox.on_row = self._take
        self._clock.watch(self._wake_queues)
        for row in backlog:
            self._take(row)

    async def stop(self) -> None:
        self._runtime.outbox.on_row = lambda _: None
        self._clock.unwatch(self._wake_queues)
        await cancel_all(self._tasks)

    def backlog(self, *, but: Collection[Rank] = ()) -> int:
        queues = (queue for of_game in self._queues.values() for queue in of_game.values())
        return sum(rank not in but for queue in queues for rank in queue.ranks())

    def has_unsent_prompts(self, table: Table) -> bool:
        return any(Rank.PROMPT in queue.ranks() for queue in self._queues.get(table.id, {}).values())

    def _take(self, row: OutboxRow) -> None:
        queues, now = self._queues[row.game], self._now()
        if row.recipient not in queues:
            queues[row.recipient] = RecipientQueue()
            task = asyncio.create_task(self._work_through(row.game, row.recipient))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        ready_at = now + self._gathering_time(row, now) if row.rank == Rank.REFRESH else -inf
        queues[row.recipient].add(Queued(row, now, ready_at, self._turn_of(row)))

    def _gathering_time(self, row: OutboxRow, now: float) -> float:
        scale = min(self._runtime.settings.time_scale, 1)
        gather, gap = _WHEN_BUSY if self._runtime.scheduler.is_busy() else _WITH_ROOM
        return max(gather * scale, gap * scale - max(now - self._drawn_at.get(row.key, -inf), 0))

    def _turn_of(self, row: OutboxRow) -> int:
        table = self._runtime.tables.get(row.game)
        return table.turn if table else 0

    def _wake_queues(self) -> None:
        self._runtime.scheduler.look()
        for queues in self._queues.values():
            for queue in queues.values():
                queue.changed.set()

    async def _work_through(self, game_id: str, recipient: str) -> None:
        queue = self._queues[game_id][recipient]
        failures = 0
        while queue.waiting:
            if (first := queue.first(now := self._now())) is None:
                await queue.wait(now)
                continue
            try:
                await self._send_next(queue, first)
                failures = 0
            except (Overtaken, NoRoom):
                pass
            except Exception as error:
                if not failures:
                    log.warning("A message of game %s will be tried again: %s", game_id or "-", describe(error))
                self.outcomes["retried"] += 1
                await self._back_off(queue, first.priority, retry_delay(error, failures))
                failures += 1
        del self._queues[game_id][recipient]
        if not self._queues[game_id]:
            del self._queues[game_id]

    async def _back_off(self, queue: RecipientQueue, priority: Priority, seconds: float) -> None:
        """An item of a higher class need not wait it out. After a 429 the scheduler holds the chat anyway."""
        until = self._now() + seconds
        while (now := self._now()) < until and not queue.has_before(priority, now):
            await queue.wait(now, until)

    async def _send_next(self, queue: RecipientQueue, first: Queued) -> None:
        _, address = await self._locate(first.row)
        chat_id = address.chat_id if address else None
        is_atmosphere = chat_id is not None and first.priority is Priority.ATMOSPHERE
        give_up_at = first.since + _ATMOSPHERE_PATIENCE if is_atmosphere else inf
        permits = Permits(self._runtime.scheduler, chat_id or 0, first.priority, queue, give_up_at, first.due)
        try:
            with suppress(NoRoom):
                if chat_id:
                    await permits.wait()
            # One item to a turn of the loop, so that a tap does not wait behind a thousand that fall due together.
            async with self._one_per_loop_turn:
                await asyncio.sleep(0)
            # The wait may have been long: the seat may have changed hands, and the queue may have a new head.
            table, address_now = await self._locate(first.row)
            queued = queue.first(now := self._now())
            if address_now != address or queued is None or queued.priority is not first.priority:
                return
            queue.in_hand = queue.waiting.pop(queued.row.merge_key)
            if is_atmosphere and (now >= give_up_at or queued.turn != self._turn_of(queued.row)):
                self.outcomes["dropped"] += 1
                address = None
            await self._attempt(queue, queued, table, address, permits)
        finally:
            queue.in_hand = None
            permits.release()

    async def _locate(self, row: OutboxRow) -> tuple[Table | None, Address | None]:
        table = await self._runtime.tables.find(row.game) if row.game else None
        return table, None if row.game and not table else await resolve(self._runtime, table, row.recipient)

    async def _attempt(
        self, queue: RecipientQueue, queued: Queued, table: Table | None, address: Address | None, permits: Permits
    ) -> None:
        row, transaction = queued.row, Transaction()
        try:
            if address:
                if (address.chat_id or 0) < 0:
                    self._drawn_at[row.key] = self._now()
                await self._items.run(queued, table, address, transaction, permits)
        except TelegramMigrateToChat as error:
            queue.add(queued)
            old_chat_id = getattr(error.method, "chat_id", 0)
            await supergroup_upgrade.follow(self._runtime.tables, transaction, old_chat_id, error.migrate_to_chat_id)
        except Exception as error:
            if is_transient(error) or isinstance(error, Overtaken | NoRoom | StorageError | TelegramUnauthorizedError):
                queue.add(queued)
                if isinstance(error, TelegramRetryAfter) and address and address.chat_id:
                    self._runtime.scheduler.freeze(address.chat_id, error.retry_after)
                await self._record(transaction, permits)
                raise
            await self._give_up(row, error)
            outbox.settle(transaction, row)
        else:
            self.outcomes["delivered"] += address is not None
            outbox.settle(transaction, row)
            await self._check_lateness(queued, table)
        await self._record(transaction, permits)

    async def _record(self, transaction: Transaction, permits: Permits) -> None:
        """The message is out, so a full disk must not make us send it again."""
        permits.release()
        while True:
            with suppress(StorageError):
                return await self._runtime.db.commit(transaction.copy(), can_wait=True)
            await self._clock.sleep(1)

    async def _give_up(self, row: OutboxRow, error: Exception) -> None:
        self.outcomes["refused"] += 1
        if isinstance(error, TelegramAPIError):
            # Which seat was written to can be a secret.
            log.info("Telegram refused a message of game %s: %s", row.game or "-", describe(error))
            for hear in self._on_refusal:
                with suppress(StorageError):
                    await hear(row, error)
        elif self._runtime.tables.get(row.game):
            with suppress(StorageError):
                await self._runtime.tables.report_fault(row.game, error)
        else:
            log.error("A %s was dropped after a %s. The debug log has the details.", row.kind, type(error).__name__)
            log.debug("The fault", exc_info=error)

    async def _check_lateness(self, queued: Queued, table: Table | None) -> None:
        if queued.row.rank != Rank.PROMPT or table is None or self.on_late_prompt is None:
            return
        scale = self._runtime.settings.time_scale
        allowance = pace.sending_allowance(table) * scale + pace.harmless_delay(scale)
        if min(self._now() - queued.since, self._clock.now() - table.opened_at) > allowance:
            with suppress(StorageError):
                await self.on_late_prompt(table.id, table.turn)
