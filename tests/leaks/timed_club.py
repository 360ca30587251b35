"""A club on simulated time, with Telegram's limits and delays, whose people keep to a timetable."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from tests.bot.club import Club
from tests.faults.machine import Machine
from tests.faults.simulation import errors_into
from tests.faults.timeline import simulated_time
from tgmafia.sandbox.botapi import Limits
from tgmafia.sandbox.botapi.latency import Latency

CALL, UPLOAD = 0.06, 1.7
_STEADY_DISK = SimpleNamespace(choice=min)
_LONGEST_VISIT = 7200


class _OrderlyLatency(Latency):
    def of(self, call):
        """Replies that fall due together come in the order of their chats, and not of the sockets that they got."""
        return super().of(call) + (call.chat_id or 0) % 100 / 10_000


class TimedClub(Club):
    """Nobody waits for the bot, so a delay in one twin shifts nothing that the people do."""

    def __init__(self, folder, *, upload=UPLOAD, **options):
        super().__init__(folder, limits=Limits(), **options)
        self.server.latency = _OrderlyLatency(CALL, upload=upload)
        self._due = self.clock.now()

    async def tick(self, seconds):
        """Until so long after the last tick, whatever was done since."""
        self._due += seconds
        assert self._due > self.clock.now(), "the people have fallen behind their timetable"
        await asyncio.sleep(self._due - self.clock.now())

    async def settle(self):
        await self.tick(1)


def in_a_timed_club(act, **options):
    """What `act(club)` returns. Every club opens at the same instant."""

    async def visit(folder):
        club = TimedClub(folder, **options)
        with Machine(club.clock, None, _STEADY_DISK).disk():
            await club.open()
            try:
                async with asyncio.timeout(_LONGEST_VISIT):
                    return await act(club)
            finally:
                await club.close()
                problems.extend(call.error for call in club.malformed_calls())
                problems.extend(call.error for call in club.server.calls if call.status == 429)

    problems = []
    with TemporaryDirectory() as folder, errors_into(problems), simulated_time() as runner:
        result = runner.run(visit(Path(folder)))
    assert problems == []
    return result
