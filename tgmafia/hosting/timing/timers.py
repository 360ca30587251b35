"""Wakes each table when its next alarm is due. The deadlines are in the database; these jobs only mirror them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime

from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables
from tgmafia.hosting.timing.holds import extend_if_held
from tgmafia.hosting.timing.pace import harmless_delay
from tgmafia.hosting.timing.schedule import make_up_for_delay
from tgmafia.storage import StorageError

# Seconds until an alarm that could not go off is tried again.
_RETRY = 0.5
# After this long a phase closes even though one of its prompts is still unsent.
_LONGEST_WAIT_FOR_PROMPTS = 600
# They share a sync to disk, and until then each holds all its writes in memory.
_EXTENDED_AT_ONCE = 100

Ring = Callable[[Change, bool], Awaitable[None]]
"""Sets off the alarms that are due. It is told whether the phase may close."""

log = logging.getLogger(__name__)


class Timers:
    def __init__(self, tables: Tables, ring: Ring, has_unsent_prompts: Callable[[Table], bool]) -> None:
        self._tables, self._ring_alarms = tables, ring
        self._clock = tables.runtime.clock
        self._has_unsent_prompts = has_unsent_prompts
        # The default grace time would silently drop a job that is a second late.
        self._scheduler = AsyncIOScheduler(
            timezone=UTC, job_defaults={"misfire_grace_time": None, "max_instances": 100}
        )
        self._set_for: dict[str, float] = {}
        self._ringing: set[asyncio.Task[None]] = set()
        self._held_since: float | None = float("-inf")

    @property
    def is_idle(self) -> bool:
        now = self._clock.now()
        return not self._ringing and all(due > now for due in self._set_for.values())

    def start(self) -> None:
        """Timers begin on hold, since the bot has been away."""
        self._scheduler.start()
        self._tables.on_commit = self._follow
        self._clock.watch(self._rebuild)

    async def stop(self) -> None:
        self.hold()
        self._clock.unwatch(self._rebuild)
        self._tables.on_commit = lambda _: None
        self._scheduler.shutdown(wait=False)
        await asyncio.gather(*self._ringing, return_exceptions=True)

    def hold(self) -> None:
        """Close nothing while players' taps cannot get through."""
        self._tables.runtime.online.clear()
        if self._held_since is None:
            self._held_since = self._clock.now()

    async def release(self) -> None:
        if self._held_since is None:
            return
        if self._clock.now() - self._held_since > harmless_delay(self._tables.runtime.settings.time_scale):
            games = [table.id for table in self._tables]
            for start in range(0, len(games), _EXTENDED_AT_ONCE):
                await asyncio.gather(*map(self._extend, games[start : start + _EXTENDED_AT_ONCE]))
        self._held_since = None
        self._tables.runtime.online.set()
        self._rebuild()

    async def note_late_prompt(self, game_id: str, turn: int) -> None:
        """A prompt has only just gone out. Once in a phase, that gives everyone the full time from now."""
        with suppress(Denied):
            async with self._tables.change(game_id, turn=turn) as change:
                if not change.table.extended:
                    make_up_for_delay(change)

    async def _extend(self, game_id: str) -> None:
        with suppress(Denied):
            async with self._tables.change(game_id) as change:
                make_up_for_delay(change)

    def _rebuild(self) -> None:
        self._set_for.clear()
        for table in self._tables:
            self._follow(table)

    def _follow(self, table: Table, not_before: float = 0.0) -> None:
        due = None if table.paused or self._held_since is not None else min(table.alarms.values(), default=None)
        if due is None:
            if self._set_for.pop(table.id, None) is not None:
                with suppress(JobLookupError):
                    self._scheduler.remove_job(table.id)
        elif self._set_for.get(table.id) != due:
            self._set_for[table.id] = due
            # APScheduler reads the system's clock, so our offset is taken off.
            at = datetime.fromtimestamp(max(due, not_before) - self._clock.offset, UTC)
            self._scheduler.add_job(self._wake, "date", [table.id], id=table.id, run_date=at, replace_existing=True)

    async def _wake(self, game_id: str) -> None:
        # A task of our own, which the scheduler's shutdown cannot cancel in the middle of a close.
        task = asyncio.create_task(self._ring(game_id))
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

    async def _ring(self, game_id: str) -> None:
        self._set_for.pop(game_id, None)
        try:
            if self._held_since is None:
                async with self._tables.change(game_id) as change:
                    extend_if_held(change)
                    await self._ring_alarms(change, self._may_close(change.table))
        except Denied:
            pass
        except StorageError as error:
            log.warning("Game %s waits for the database: %s", game_id, error)
        if game_id not in self._set_for and (table := self._tables.get(game_id)):
            self._follow(table, not_before=self._clock.now() + _RETRY)

    def _may_close(self, table: Table) -> bool:
        overdue = self._clock.now() - (table.deadline or 0)
        return overdue > _LONGEST_WAIT_FOR_PROMPTS or not self._has_unsent_prompts(table)
