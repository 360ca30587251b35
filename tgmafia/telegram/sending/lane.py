"""The letters that wait for one recipient."""

import asyncio
from dataclasses import dataclass

from tgmafia.hosting.posts import Rank
from tgmafia.storage.outbox import Letter


@dataclass(slots=True)
class Queued:
    letter: Letter
    since: float
    ready_at: float
    """Until then, decoration waits for newer versions of itself."""


class Lane:
    def __init__(self) -> None:
        self.waiting: dict[str, Queued] = {}
        self.in_hand: Queued | None = None
        self.changed = asyncio.Event()

    def add(self, queued: Queued) -> None:
        """Only the latest letter for a slot is sent."""
        slot = queued.letter.slot
        if other := self.waiting.get(slot):
            older, newer = sorted((other, queued), key=lambda each: each.letter.revision)
            queued = Queued(newer.letter.merged_into(older.letter), older.since, min(older.ready_at, newer.ready_at))
        self.waiting[slot] = queued
        self.changed.set()

    def hurry(self, ready_at: float) -> None:
        for queued in self.waiting.values():
            queued.ready_at = min(queued.ready_at, ready_at)

    def first(self) -> Queued:
        """Messages in the order written, and then the decoration that is ready soonest."""

        def place(queued: Queued) -> tuple[bool, float, int]:
            is_decoration = queued.letter.rank == Rank.DECORATION
            return is_decoration, queued.ready_at * is_decoration, queued.letter.position

        return min(self.waiting.values(), key=place)

    def ranks(self) -> list[int]:
        return [queued.letter.rank for queued in (*self.waiting.values(), self.in_hand) if queued]
