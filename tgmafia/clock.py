"""The one source of time, which the sandbox and the tests can move forward."""

import asyncio
import contextlib
import time
from collections.abc import Callable


class Clock:
    """Unix time plus an offset that only grows."""

    def __init__(self) -> None:
        self.offset = 0.0
        self._listeners: list[Callable[[], None]] = []

    def now(self) -> float:
        return time.time() + self.offset

    def advance(self, seconds: float) -> None:
        self.offset += max(seconds, 0.0)
        for listener in tuple(self._listeners):
            listener()

    def watch(self, listener: Callable[[], None]) -> None:
        """Call `listener` after every move of the clock."""
        self._listeners.append(listener)

    def unwatch(self, listener: Callable[[], None]) -> None:
        self._listeners.remove(listener)

    async def sleep(self, seconds: float) -> None:
        """Sleep by this clock, so that moving it ends the wait."""
        until = self.now() + seconds
        moved = asyncio.Event()
        self.watch(moved.set)
        try:
            while (left := until - self.now()) > 0:
                moved.clear()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(left):
                        await moved.wait()
        finally:
            self.unwatch(moved.set)
