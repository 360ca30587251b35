"""The items that wait for one recipient."""

import asyncio
from contextlib import suppress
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
    pages: list[SentPage] = field(default_factory=list)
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


class RecipientQueue:
    def __init__(self) -> None:
        self.waiting: dict[str, Queued] = {}
        self.in_hand: Queued | None = None
        self.changed = asyncio.Event()

    def add(self, queued: Queued) -> None:
        """Only the latest item with a merge key is sent."""
        key = queued.row.merge_key
        if other := self.waiting.get(key):
            older, newer = sorted((other, queued), key=lambda each: each.row.revision)
            ready_at = min(older.ready_at, newer.ready_at)
            queued = Queued(newer.row.merged_into(older.row), older.since, ready_at, newer.turn)
        self.waiting[key] = queued
        self.changed.set()

    def first(self, now: float) -> Queued | None:
        """Of those that are ready, by class and then in the order written."""

        def place(queued: Queued) -> tuple[Priority, bool, int]:
            is_stale = queued.row.rank == Rank.REFRESH and queued.since < now - _STALE
            return queued.priority, not is_stale, queued.row.position

        return min((queued for queued in self.waiting.values() if queued.ready_at <= now), key=place, default=None)

    def has_before(self, priority: Priority, now: float) -> bool:
        first = self.first(now)
        return first is not None and first.priority < priority

    async def wait(self, now: float, until: float = inf) -> None:
        """Until something changes, or another item is ready."""
        until = min([until, *(queued.ready_at for queued in self.waiting.values() if queued.ready_at > now)])
        self.changed.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(until - now if until < inf else None):
                await self.changed.wait()

    def ranks(self) -> list[int]:
        return [queued.row.rank for queued in (*self.waiting.values(), self.in_hand) if queued]
