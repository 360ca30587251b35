"""Creating rooms on demand, within a daily cap."""

import asyncio
import logging
from typing import Protocol

from tgmafia.features.rooms import queries
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.timing.pace import DAY
from tgmafia.storage import Transaction

_PAUSE_AFTER_FAILURE = 600

log = logging.getLogger(__name__)


class CreationFailed(Exception):
    def __init__(self, reason: str, wait: float = _PAUSE_AFTER_FAILURE) -> None:
        super().__init__(reason)
        self.wait = wait


class Creator(Protocol):
    async def create(self, title: str) -> int:
        """The chat id of a new supergroup, with hidden history and the bot as an admin; or `CreationFailed`."""


class CappedCreator:
    """The count and the pause are stored, so that a restart resets neither."""

    def __init__(self, runtime: BaseRuntime, creator: Creator) -> None:
        self._runtime, self._creator = runtime, creator
        self._one_at_a_time = asyncio.Lock()

    async def create(self, title: str) -> int | None:
        db, clock, transaction = self._runtime.db, self._runtime.clock, Transaction()
        async with self._one_at_a_time:
            now = clock.now()
            is_capped = await queries.creations_since(db, now - DAY) >= self._runtime.settings.account_daily_rooms
            if is_capped or now < await queries.creation_paused_until(db):
                return None
            # Counted first, since an attempt that breaks off may still have made a group.
            queries.note_creation(transaction, now, keep_since=now - DAY)
            await db.commit(transaction)
            try:
                return await self._creator.create(title)
            except CreationFailed as failure:
                log.warning("No room will be created for %d s: %s", failure.wait, failure)
                queries.pause_creation(transaction, clock.now() + failure.wait)
                await db.commit(transaction)
                return None
