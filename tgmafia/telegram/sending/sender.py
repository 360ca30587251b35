"""Empties the outbox. Each recipient has a queue of his own, so no chat waits on another.

A queue has a task only while an item is in hand. Until then it sleeps, or stands in line: after a restart every
player's panel waits at once, and a task for each would take more memory than all the games.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Collection, Coroutine, Sequence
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
        self._line: asyncio.Queue[RecipientQueue] = asyncio.Queue()
        self._asked: dict[RecipientQueue, Permits] = {}
        """For the queues that have asked the scheduler for room, and have not used it yet."""
        self._drawn_at: LRUCache[tuple[str, str, str], float] = LRUCache(_MESSAGES_KEPT)
        self.on_late_prompt: Callable[[str, int], Awaitable[None]] | None = None
        self.outcomes: Counter[str] = Counter()

    def start(self, backlog: list[OutboxRow]) -> None:
        self._runtime.outbox.on_row = self._take
        self._clock.watch(self._wake_queues)
        self._start_task(self._serve_line())
        for row in backlog:
            self._take(row)

    async def stop(self) -> None:
        self._runtime.outbox.on_row = lambda _: None
        self._clock.unwatch(self._wake_queues)
        await cancel_all(self._tasks)
        for permits in self._asked.values():
            permits.release()

    def backlog(self, *, but: Collection[Rank] = ()) -> int:
        queues = (queue for of_game in self._queues.values() for queue in of_game.values())
        return sum(rank not in but for queue in queues for rank in queue.ranks())

    def has_unsent_prompts(self, table: Table) -> bool:
        return any(Rank.PROMPT in queue.ranks() for queue in self._queues.get(table.id, {}).values())

    def _take(self, row: OutboxRow) -> None:
        queues, now = self._queues[row.game], self._now()
        if row.recipient not in queues:
            queues[row.recipient] = RecipientQueue(row.game, row.recipient)
            queues[row.recipient].sleep(self._place, now)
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
                queue.wake()

    def _place(self, queue: RecipientQueue) -> None:
        """A queue that has no task joins the line, sleeps until an item is ready, or is done with."""
        if queue.first(now := self._now()):
            self._line.put_nowait(queue)
        elif queue.waiting:
            queue.sleep(self._place, now)
        else:
            del self._queues[queue.game][queue.recipient]
            if not self._queues[queue.game]:
                del self._queues[queue.game]

    def _start_task(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _serve_line(self) -> None:
        while True:
            self._start_task(self._serve(await self._line.get()))
            # One item to a turn of the loop, so that a tap does not wait behind a thousand that fall due together.
            await asyncio.sleep(0)

    async def _serve(self, queue: RecipientQueue) -> None:
        first = queue.first(self._now())
        assert first, "an item that is ready stays so"
        try:
            await self._send_next(queue, first)
        except (Overtaken, NoRoom):
            pass
        except Exception as error:
            if not queue.failures:
                log.warning("A message of game %s will be tried again: %s", queue.game or "-", describe(error))
            self.outcomes["retried"] += 1
            await self._back_off(queue, first.priority, retry_delay(error, queue.failures))
            queue.failures += 1
        if permits := self._asked.get(queue):
            queue.sleep(self._place, self._now(), permits.give_up_at)
        else:
            self._place(queue)

    async def _back_off(self, queue: RecipientQueue, priority: Priority, seconds: float) -> None:
        """An item of a higher class need not wait it out. After a 429 the scheduler holds the chat anyway."""
        until = self._now() + seconds
        while (now := self._now()) < until and not queue.has_before(priority, now):
            await queue.wait(now, until)

    async def _send_next(self, queue: RecipientQueue, first: Queued) -> None:
        """If there is no room yet, the queue is left in `_asked`."""
        permits = self._asked.pop(queue, None)
        try:
            # After a wait, the seat may have changed hands, and the queue may have a new head.
            table, address = await self._locate(first.row)
            if queue.first(now := self._now()) is not first:
                return
            permits = self._permits_for(queue, first, address, permits)
            is_too_late = now >= permits.give_up_at
            if permits.chat_id and not is_too_late and not self._runtime.scheduler.is_granted(permits.ask()):
                self._asked[queue] = permits
                return
            queue.in_hand = queue.waiting.pop(first.row.merge_key)
            if is_too_late or (_is_atmosphere(first, permits.chat_id) and first.turn != self._turn_of(first.row)):
                self.outcomes["dropped"] += 1
                address = None
            await self._attempt(queue, first, table, address, permits)
            queue.failures = 0
        finally:
            queue.in_hand = None
            if permits and queue not in self._asked:
                permits.release()

    def _permits_for(
        self, queue: RecipientQueue, first: Queued, address: Address | None, earlier: Permits | None
    ) -> Permits:
        """A queue keeps its place with the scheduler for as long as its chat and its class stay the same."""
        chat_id = (address.chat_id if address else None) or 0
        if earlier:
            if (earlier.chat_id, earlier.priority) == (chat_id, first.priority):
                return earlier
            earlier.release()
        give_up_at = first.since + _ATMOSPHERE_PATIENCE if _is_atmosphere(first, chat_id) else inf
        return Permits(self._runtime.scheduler, chat_id, first.priority, queue, give_up_at, first.due)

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


def _is_atmosphere(queued: Queued, chat_id: int) -> bool:
    """A job of that class with no chat is never dropped."""
    return chat_id != 0 and queued.priority is Priority.ATMOSPHERE
