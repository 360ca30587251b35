"""The machine that the bot runs on: a disk that can fill up, and power that can fail at any boundary."""

import asyncio
import sqlite3
from functools import partial
from unittest.mock import patch

from tgmafia.app import running_bot
from tgmafia.errors import StartupError
from tgmafia.storage import StorageError

BEFORE_COMMIT, AFTER_COMMIT = "before a commit", "after a commit"
BEFORE_CALL, AFTER_CALL = "before a call", "after a call"


class Machine:
    """A crash cuts the bot off from the disk and the network at once. It is cleared away only afterwards."""

    def __init__(self, clock, entropy, dice):
        self.clock, self._entropy, self._dice = clock, entropy, dice
        self.crashes_at = lambda boundary: False
        self.downtime = lambda: 1
        self.is_cut_off = False
        self.lives, self.app = 0, None
        self.disk_full_until = 0.0
        self._stop = asyncio.Event()

    @property
    def is_disk_full(self):
        return self.clock.now() < self.disk_full_until

    def survives(self, boundary):
        if not self.is_cut_off and self.crashes_at(boundary):
            self.is_cut_off = True
            self._stop.set()
        return not self.is_cut_off

    def terminate(self):
        """As SIGTERM does."""
        self._stop.set()

    def disk(self):
        """Within this, a bot's database is on this machine."""
        return patch("tgmafia.storage.connecting.Connection", partial(_Connection, self))

    async def run(self, settings):
        """Start the bot again and again, as a supervisor does. A bot that falls over by itself is a failure."""
        with self.disk():
            while True:
                self.lives += 1
                life = asyncio.create_task(self._live(settings))
                life.add_done_callback(lambda _: self._stop.set())
                try:
                    await self._stop.wait()
                    if not self.is_cut_off:
                        await asyncio.wait([life], timeout=10)
                finally:
                    life.cancel()
                    # Suppressing the bot's cancellation would also swallow our own, and the run would never end.
                    await asyncio.wait([life])
                    if not life.cancelled():
                        life.result()
                self.clock.advance(self.downtime())
                await asyncio.sleep(0.5)
                self.is_cut_off = False
                self._stop.clear()

    async def _live(self, settings):
        try:
            async with running_bot(settings, self.clock, entropy=self._entropy) as app:
                self.app = app
                jobs = [asyncio.create_task(app.run()), asyncio.create_task(self._stop.wait())]
                try:
                    done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
                finally:
                    for job in jobs:
                        job.cancel()
                for job in done:
                    job.result()
                await app.wind_down()
        except (StartupError, StorageError) as error:
            # The disk may have room again by the time that a refused start has unwound.
            was_refused = isinstance(error, StartupError) and "disk is full" in str(error)
            if not (self.is_cut_off or self.is_disk_full or was_refused):
                raise

    async def access_disk(self):
        """It takes an uneven time, so that each seed interleaves the bot's tasks in its own way."""
        await asyncio.sleep(self._dice.choice((0, 0, 0, 0.004)))
        self.require_power()

    def require_power(self):
        if self.is_cut_off:
            raise sqlite3.OperationalError("the power is off")


class _Connection:
    """Real SQLite on a real file, as aiosqlite offers it, but without the thread."""

    def __init__(self, machine, path):
        self._machine, self._sqlite = machine, sqlite3.connect(path)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        self._sqlite.close()

    async def execute_fetchall(self, sql, parameters=()):
        await self._machine.access_disk()
        return self._sqlite.execute(sql, parameters).fetchall()

    async def executescript(self, script):
        await self._machine.access_disk()
        # No real power fails here, so waiting for a sync would prove nothing.
        self._sqlite.executescript(f"PRAGMA synchronous = OFF; {script}; PRAGMA synchronous = OFF")

    def stage(self, statements):
        self._machine.require_power()
        for sql, parameters in statements:
            self._sqlite.execute(sql, parameters)

    async def commit(self):
        await self._machine.access_disk()
        if self._machine.is_disk_full:
            raise sqlite3.OperationalError("database or disk is full")
        if self._machine.survives(BEFORE_COMMIT):
            self._sqlite.commit()
            self._machine.survives(AFTER_COMMIT)
        self._machine.require_power()

    async def rollback(self):
        self._sqlite.rollback()
