"""The items that wait for one recipient."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import inf

from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.queue import ONE_OFF
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.storage.outbox import OutboxRow, SentPage
from tgmafia.telegram.sending.allowances import Priority

PRIORITIES = {
    Rank.PROMPT: Priority.ESSENTIAL,
    Rank.ESSENTIAL: Priority.ESSENTIAL,
    Rank.UPDATE: Priority.SCREEN,
    Rank.REFRESH: Priority.SCREEN,
    Rank.REPLY: Priority.REPLY,
    Rank.ATMOSPHERE: Priority.ATMOSPHERE,
}

# Seconds after which a refresh goes ahead of its class, so that no run of notices leaves a ballot stale.
_STALE = 8
# On a full token, an edit gives way for this many seconds to a new message, such as the answer to Join.
# A tally serves the whole table, while a pick in private has had its toast.
_SLACK_IN_THE_GROUP, _SLACK_IN_PRIVATE = 10, 45


@dataclass(slots=True)
class Queued:
    row: OutboxRow
    since: float
    ready_at: float
    """Until then, a refresh waits for newer versions of itself."""
    turn: int = 0
    """Of its game, when it was posted."""
    pages: Sequence[SentPage] = ()
    """What is out of a one-off that was interrupted."""

    @property
    def priority(self) -> Priority:
        return PRIORITIES[Rank(self.row.rank)]

    @property
    def due(self) -> float | None:
        """Its place in its class. It counts from the posting, so a panel does not queue anew behind its card."""
        if self.priority > Priority.SCREEN:
            return None
        if self.priority is Priority.ESSENTIAL or self.row.merge_key.startswith(ONE_OFF):
            return self.since
        return self.since + (_SLACK_IN_THE_GROUP if self.row.recipient == GROUP else _SLACK_IN_PRIVATE)


@dataclass(eq=False, slots=True)
class RecipientQueue:
    game: str = ""
    recipient: str = ""
    waiting: dict[str, Queued] = field(default_factory=dict)
    in_hand: Queued | None = None
    failures: int = 0
    """Attempts in a row that must be made again."""
    _on_wake: Callable[["RecipientQueue"], None] | None = None
    _alarm: asyncio.TimerHandle | None = None

    def add(self, queued: Queued) -> None:
        """Only the latest item with a merge key is sent."""
        key = queued.row.merge_key
        if other := self.waiting.get(key):
            older, newer = sorted((other, queued), key=lambda each: each.row.revision)
            ready_at = min(older.ready_at, newer.ready_at)
            queued = Queued(newer.row.merged_into(older.row), older.since, ready_at, newer.turn)
        self.waiting[key] = queued
        self.wake()

    def first(self, now: float) -> Queued | None:
        """Of those that are ready, by class and then in the order written."""

        def place(queued: Queued) -> tuple[Priority, bool, int]:
            is_stale = queued.row.rank == Rank.REFRESH and queued.since < now - _STALE
            return queued.priority, not is_stale, queued.row.position

        return min((queued for queued in self.waiting.values() if queued.ready_at <= now), key=place, default=None)

    def has_before(self, priority: Priority, now: float) -> bool:
        first = self.first(now)
        return first is not None and first.priority < priority

    def sleep(self, on_wake: Callable[["RecipientQueue"], None], now: float, until: float = inf) -> None:
        """Call `on_wake` once: when something changes, when another item is ready, or at `until`."""
        until = min([until, *(queued.ready_at for queued in self.waiting.values() if queued.ready_at > now)])
        self._on_wake = on_wake
        self._alarm = asyncio.get_running_loop().call_later(until - now, self.wake) if until < inf else None

    def wake(self) -> None:
        on_wake, alarm, self._on_wake, self._alarm = self._on_wake, self._alarm, None, None
        if alarm:
            alarm.cancel()
        if on_wake:
            on_wake(self)

    async def wait(self, now: float, until: float = inf) -> None:
        """`sleep`, for a task."""
        woken = asyncio.Event()
        self.sleep(lambda _: woken.set(), now, until)
        await woken.wait()

    def ranks(self) -> list[int]:
        return [queued.row.rank for queued in (*self.waiting.values(), self.in_hand) if queued]
