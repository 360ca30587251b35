"""Creating rooms on demand, within a daily cap."""

import asyncio
import logging
from typing import Protocol

from tgmafia.hosting.pace import DAY
from tgmafia.hosting.venue import Venue
from tgmafia.storage import Work, rooms

_PAUSE_AFTER_FAILURE = 600

log = logging.getLogger(__name__)


class CreationFailed(Exception):
    def __init__(self, reason: str, wait: float = _PAUSE_AFTER_FAILURE) -> None:
        super().__init__(reason)
        self.wait = wait


class Creator(Protocol):
    async def create(self, title: str) -> int:
        """The chat id of a new supergroup, with hidden history and the bot as an admin; or `CreationFailed`."""


class Rationed:
    """The count and the pause are stored, so that a restart resets neither."""

    def __init__(self, venue: Venue, creator: Creator) -> None:
        self._venue, self._creator = venue, creator
        self._one_at_a_time = asyncio.Lock()

    async def create(self, title: str) -> int | None:
        db, clock, work = self._venue.db, self._venue.clock, Work()
        async with self._one_at_a_time:
            now = clock.now()
            is_capped = await rooms.creations_since(db, now - DAY) >= self._venue.settings.account_daily_rooms
            if is_capped or now < await rooms.creation_paused_until(db):
                return None
            # Counted first, since an attempt that breaks off may still have made a group.
            rooms.note_creation(work, now, keep_since=now - DAY)
            await db.commit(work)
            try:
                return await self._creator.create(title)
            except CreationFailed as failure:
                log.warning("No room will be created for %d s: %s", failure.wait, failure)
                rooms.pause_creation(work, clock.now() + failure.wait)
                await db.commit(work)
                return None
