"""Empties the outbox. Each recipient has a queue of his own, so no chat waits on another."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress

import msgspec
from aiogram.exceptions import TelegramAPIError, TelegramMigrateToChat, TelegramRetryAfter, TelegramUnauthorizedError

from tgmafia.hosting.outbox.items import Job, OutboxItem, PhaseMessage, Rank, StatusMessage
from tgmafia.hosting.outbox.queue import ONE_OFF
from tgmafia.hosting.play import supergroup_upgrade
from tgmafia.hosting.table import Table
from tgmafia.hosting.tags import tag_of
from tgmafia.hosting.timing import pace
from tgmafia.storage import StorageError, Transaction, outbox
from tgmafia.storage.outbox import OutboxRow
from tgmafia.tasks import cancel_all
from tgmafia.telegram.client import describe, is_transient, retry_delay
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Address, Runtime
from tgmafia.telegram.sending.addresses import resolve
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.delivery import deliver, discard
from tgmafia.telegram.sending.queue import Queued, RecipientQueue

# Seconds for which decoration gathers changes. Votes come in bursts, and each voter has his answer at once anyway.
_LINGER, _BALLOT_LINGER = 1, 5
# A running tally takes at most this share of a group's limit, but is shown halfway through even a short ballot.
_TALLY_SHARE = 0.12

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, runtime: Runtime, features: Sequence[Feature]) -> None:
        self._runtime = runtime
        self._views = {kind: view for feature in features for kind, view in feature.views.items()}
        self._jobs = {kind: run for feature in features for kind, run in feature.jobs.items()}
        kinds: list[type[OutboxItem]] = [Outgoing, *self._views, *self._jobs]
        self._kinds = {tag_of(kind): kind for kind in kinds}
        self._buttons = [feature.buttons for feature in features]
        self._queues: dict[str, dict[str, RecipientQueue]] = defaultdict(dict)
        self._tasks: set[asyncio.Task[None]] = set()
        self._one_per_loop_turn = asyncio.Lock()
        self.on_late_prompt: Callable[[str, int], Awaitable[None]] | None = None
        self.outcomes: Counter[str] = Counter()

    def start(self, backlog: list[OutboxRow]) -> None:
        self._runtime.outbox.on_row = self._take
        self._runtime.clock.watch(self._wake_queues)
        for row in backlog:
            self._take(row)

    async def stop(self) -> None:
        self._runtime.outbox.on_row = lambda _: None
        self._runtime.clock.unwatch(self._wake_queues)
        await cancel_all(self._tasks)

    def backlog(self, least: Rank = Rank.DECORATION) -> int:
        return sum(
            rank >= least for queues in self._queues.values() for queue in queues.values() for rank in queue.ranks()
        )

    def has_unsent_prompts(self, table: Table) -> bool:
        return any(Rank.PROMPT in queue.ranks() for queue in self._queues.get(table.id, {}).values())

    def _take(self, row: OutboxRow) -> None:
        queues = self._queues[row.game]
        if row.recipient not in queues:
            queues[row.recipient] = RecipientQueue()
            task = asyncio.create_task(self._work_through(row.game, row.recipient))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        queue, now = queues[row.recipient], self._runtime.clock.now()
        ready_at = now + self._linger(row)
        queue.add(Queued(row, now, ready_at))
        if row.kind == tag_of(StatusMessage):
            # The phase or its deadline has changed, and the ballot must not go on showing the old one.
            queue.hurry(ready_at)

    def _linger(self, row: OutboxRow) -> float:
        settings, table = self._runtime.settings, self._runtime.tables.get(row.game)
        scale = min(settings.time_scale, 1)
        if row.kind != tag_of(PhaseMessage) or table is None or table.deadline is None:
            return _LINGER * scale
        affordable = 60 / (settings.rate_group * _TALLY_SHARE) * scale
        return max(_BALLOT_LINGER * scale, min(affordable, (table.deadline - table.opened_at) / 2))

    def _wake_queues(self) -> None:
        for queues in self._queues.values():
            for queue in queues.values():
                queue.changed.set()

    async def _work_through(self, game_id: str, recipient: str) -> None:
        queue = self._queues[game_id][recipient]
        failures = 0
        while queue.waiting:
            try:
                await self._send_next(queue, game_id, recipient)
                failures = 0
            except Exception as error:
                if not failures:
                    log.warning("A message of game %s will be tried again: %s", game_id or "-", describe(error))
                self.outcomes["retried"] += 1
                await self._runtime.clock.sleep(retry_delay(error, failures))
                failures += 1
        del self._queues[game_id][recipient]
        if not self._queues[game_id]:
            del self._queues[game_id]

    async def _send_next(self, queue: RecipientQueue, game_id: str, recipient: str) -> None:
        _, address = await self._locate(game_id, recipient)
        chat_id = address.chat_id if address else None
        if (delay := self._delay(queue.first(), chat_id)) > 0:
            queue.changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(queue.changed.wait(), delay)
            return
        # One item to a turn of the loop, so that a tap does not wait behind a thousand that fall due together.
        async with self._one_per_loop_turn:
            await asyncio.sleep(0)
        async with AsyncExitStack() as stack:
            if chat_id:
                await stack.enter_async_context(self._runtime.limiter.hold(chat_id))
            # The wait may have been long, and the seat may have changed hands in it.
            table, address_now = await self._locate(game_id, recipient)
            if address_now != address:
                return
            queued = queue.in_hand = queue.waiting.pop(queue.first().row.merge_key)
            try:
                await self._attempt(queue, queued, table, address)
            finally:
                queue.in_hand = None

    async def _locate(self, game_id: str, recipient: str) -> tuple[Table | None, Address | None]:
        table = await self._runtime.tables.find(game_id) if game_id else None
        return table, None if game_id and not table else await resolve(self._runtime, table, recipient)

    def _delay(self, queued: Queued, chat_id: int | None) -> float:
        if queued.row.rank != Rank.DECORATION or chat_id is None:
            return 0
        return max(queued.ready_at - self._runtime.clock.now(), self._runtime.limiter.decoration_delay(chat_id))

    async def _attempt(
        self, queue: RecipientQueue, queued: Queued, table: Table | None, address: Address | None
    ) -> None:
        row, transaction = queued.row, Transaction()
        try:
            if address:
                await self._deliver(queued, table, address, transaction)
        except TelegramMigrateToChat as error:
            queue.add(queued)
            await supergroup_upgrade.follow(
                self._runtime.tables, transaction, getattr(error.method, "chat_id", 0), error.migrate_to_chat_id
            )
        except Exception as error:
            if is_transient(error) or isinstance(error, StorageError | TelegramUnauthorizedError):
                queue.add(queued)
                if isinstance(error, TelegramRetryAfter) and address and address.chat_id:
                    self._runtime.limiter.freeze(address.chat_id, error.retry_after)
                await self._record(transaction)
                raise
            await self._give_up(row, error)
            outbox.settle(transaction, row)
        else:
            self.outcomes["delivered"] += 1
            outbox.settle(transaction, row)
            await self._check_lateness(queued, table)
        await self._record(transaction)

    async def _deliver(self, queued: Queued, table: Table | None, address: Address, transaction: Transaction) -> None:
        row = queued.row
        is_tracked = bool(row.game) and not row.merge_key.startswith(ONE_OFF)
        stored = await outbox.sent_pages(self._runtime.db, row.key) if is_tracked else []
        pages = [page for page in stored if page.chat_id == address.chat_id]
        context = RenderContext(self._runtime, row, address, table, pages, transaction, self._buttons)
        item = msgspec.json.decode(row.body, type=self._kinds[row.kind])
        try:
            if isinstance(item, Job):
                await self._jobs[type(item)](context, item)
                return
            message = item if isinstance(item, Outgoing) else await self._views[type(item)](context, item)
            if message and address.chat_id:
                if row.fresh:
                    await discard(context)
                await deliver(context, address.chat_id, message)
        finally:
            if is_tracked and context.pages != stored:
                outbox.save_pages(transaction, row.key, context.pages)

    async def _record(self, transaction: Transaction) -> None:
        """The message is out, so a full disk must not make us send it again."""
        while True:
            with suppress(StorageError):
                return await self._runtime.db.commit(transaction.copy())
            await self._runtime.clock.sleep(1)

    async def _give_up(self, row: OutboxRow, error: Exception) -> None:
        self.outcomes["refused"] += 1
        if isinstance(error, TelegramAPIError):
            # Which seat was written to can be a secret.
            log.info("Telegram refused a message of game %s: %s", row.game or "-", describe(error))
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
        if self._runtime.clock.now() - max(queued.since, table.opened_at) > allowance:
            with suppress(StorageError):
                await self.on_late_prompt(table.id, table.turn)
