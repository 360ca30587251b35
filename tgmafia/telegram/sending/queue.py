"""The items that wait for one recipient."""

import asyncio
from dataclasses import dataclass

from tgmafia.hosting.outbox.items import Rank
from tgmafia.storage.outbox import OutboxRow


@dataclass(slots=True)
class Queued:
    row: OutboxRow
    since: float
    ready_at: float
    """Until then, decoration waits for newer versions of itself."""


class RecipientQueue:
    def __init__(self) -> None:
        self.waiting: dict[str, Queued] = {}
        self.in_hand: Queued | None = None
        self.changed = asyncio.Event()

    def add(self, queued: Queued) -> None:
        """Only the latest item with a merge key is sent."""
        merge_key = queued.row.merge_key
        if other := self.waiting.get(merge_key):
            older, newer = sorted((other, queued), key=lambda each: each.row.revision)
            queued = Queued(newer.row.merged_into(older.row), older.since, min(older.ready_at, newer.ready_at))
        self.waiting[merge_key] = queued
        self.changed.set()

    def hurry(self, ready_at: float) -> None:
        for queued in self.waiting.values():
            queued.ready_at = min(queued.ready_at, ready_at)

    def first(self) -> Queued:
        """Messages in the order written, and then the decoration that is ready soonest."""

        def place(queued: Queued) -> tuple[bool, float, int]:
            is_decoration = queued.row.rank == Rank.DECORATION
            return is_decoration, queued.ready_at * is_decoration, queued.row.position

        return min(self.waiting.values(), key=place)

    def ranks(self) -> list[int]:
        return [queued.row.rank for queued in (*self.waiting.values(), self.in_hand) if queued]
