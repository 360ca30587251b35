"""What solo games may take of the bot, which anyone can ask for without a group."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import inf

from cachetools import TTLCache

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing.pace import MINUTE

# A group's reply waits behind a message of each solo game, so no more are let in than the token serves in this time.
_SECONDS_IN_LINE = 3
# The first and last messages of so many games fill a minute of a private chat. More would pile up unsent.
_STARTS_A_MINUTE = 5

_SHARE_OF_THE_PROCESSOR = 0.5
# Seconds of calm that can be saved up, so that a player at an ordinary pace never waits.
_SAVED_UP = 1


class Admission:
    """Only a new game is ever declined. It remembers one minute, and nothing over a restart."""

    def __init__(self, runtime: BaseRuntime) -> None:
        self._settings = runtime.settings
        self._starts: TTLCache[int, list[float]] = TTLCache(inf, MINUTE, runtime.clock.now)
        """When he began his latest games, for everyone who has played within the minute."""

    async def observe(self, change: Change) -> None:
        table, settings = change.table, self._settings
        if not table.is_solo or not (change.steps or change.began_game):
            return
        starts = [at for at in self._starts.get(table.group, ()) if at > change.now - MINUTE]
        if change.before is None:
            if len(starts) >= _STARTS_A_MINUTE * settings.rate_private:
                raise Denied("solo-denied-too-often")
            if table.group not in self._starts and len(self._starts) >= _SECONDS_IN_LINE * settings.rate_global:
                raise Denied("denied-full-house")
            starts.append(change.now)
        self._starts[table.group] = starts


class ProcessorShare:
    """Computer players think on the loop that serves every group, so solo games take turns, with rests between."""

    def __init__(self) -> None:
        self._line = asyncio.Lock()
        self._rested_at = -inf

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        # The work is real, so it is not timed by the clock that the sandbox moves.
        now = asyncio.get_running_loop().time
        async with self._line:
            if self._rested_at > now():
                await asyncio.sleep(self._rested_at - now())
            began = now()
            try:
                yield
            finally:
                self._rested_at = max(self._rested_at, began - _SAVED_UP) + (now() - began) / _SHARE_OF_THE_PROCESSOR
