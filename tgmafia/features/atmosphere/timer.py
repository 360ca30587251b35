"""Waits for each game's cues, and posts those that there is room for. It stores nothing."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from tgmafia.features.atmosphere.banners import Banners, SendBannerJob
from tgmafia.features.atmosphere.cues import Cue, cues_of
from tgmafia.features.atmosphere.night_lines import next_line
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import GROUP, to_uploads
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import StorageError, outbox
from tgmafia.tasks import cancel_all
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.allowances import Priority


@dataclass
class _Progress:
    posted: set[str] = field(default_factory=set)
    lines: list[str] = field(default_factory=list)
    sleeper: asyncio.Task[None] | None = None


class CueTimer:
    def __init__(self, runtime: Runtime, banners: Banners) -> None:
        self._runtime, self._banners = runtime, banners
        self._games: dict[str, _Progress] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_running = False

    async def run(self) -> None:
        self._is_running = True
        try:
            for table in self._runtime.tables:
                # A pack that fails is reported by the game's next step.
                with suppress(Exception):
                    self._plan(table, self._cues(table))
            await asyncio.Event().wait()
        finally:
            self._is_running = False
            await cancel_all(self._tasks)

    async def observe(self, change: Change) -> None:
        table = change.table
        if table.game and (change.before is None or _timing(change.before) != _timing(table)):
            cues = self._cues(table)
            change.transaction.after_commit(lambda: self._plan(table, cues))

    def _cues(self, table: Table) -> list[Cue]:
        runtime = self._runtime
        return cues_of(table, table.pack_in(runtime.packs), runtime.settings.time_scale) if table.is_running else []

    def _plan(self, table: Table, cues: list[Cue]) -> None:
        progress = self._games.pop(table.id, None) or _Progress()
        if progress.sleeper:
            progress.sleeper.cancel()
        if table.is_running:
            self._games[table.id] = progress
        if cues and self._is_running:
            progress.sleeper = self._keep(asyncio.create_task(self._follow(table, cues, progress)))

    def _keep(self, task: asyncio.Task[None]) -> asyncio.Task[None]:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _follow(self, table: Table, cues: list[Cue], progress: _Progress) -> None:
        clock = self._runtime.clock
        for cue in cues:
            await clock.sleep(cue.at - clock.now())
            if clock.now() < cue.until and cue.name not in progress.posted and self._has_room(table, cue):
                # A new plan must not cancel a commit halfway.
                await asyncio.shield(self._keep(asyncio.create_task(self._post(table, cue, progress))))

    def _has_room(self, table: Table, cue: Cue) -> bool:
        """A line leaves one call of the group's share for the dawn."""
        kept = 1 if cue.banner is None and table.settings.atmosphere.has_pictures else 0
        room, chat_id = self._runtime.scheduler.room, self._runtime.groups.chat_of(table.group)
        return room(Priority.ATMOSPHERE) > 0 and room(Priority.ATMOSPHERE, chat_id) > kept

    async def _post(self, table: Table, cue: Cue, progress: _Progress) -> None:
        with suppress(Denied, StorageError):
            if not await outbox.sent_pages(self._runtime.db, (table.id, GROUP, f"phase:{table.turn}")):
                return
            if cue.banner:
                await self._banners.draw(cue.banner)
            async with self._runtime.tables.change(table.id, turn=table.turn) as change:
                if _timing(change.table) != _timing(table):
                    return
                progress.posted.add(cue.name)
                if cue.banner:
                    job = SendBannerJob(cue.banner.sky, cue.banner.variant)
                    change.post(to_uploads(GROUP), job, cue.name, rank=Rank.ATMOSPHERE)
                else:
                    narrator = change.table.narrator(change.pack, change.table.language)
                    progress.lines.append(key := next_line(change.table, narrator, progress.lines))
                    change.post(GROUP, Outgoing(narrator.words(key), silent=True), rank=Rank.ATMOSPHERE)


def _timing(table: Table) -> object:
    """All that the cues depend on."""
    return table.turn, table.deadline, table.paused, table.ending, table.settings.atmosphere
