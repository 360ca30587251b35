"""Waiting for something to happen."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Changes:
    """Wakes everyone who waits, each time that the state changes."""

    def __init__(self) -> None:
        self._happened = asyncio.Event()

    def notify(self) -> None:
        self._happened.set()
        self._happened = asyncio.Event()

    async def until(self, condition: Callable[[], T | None]) -> T:
        """The first true value of `condition`."""
        while not (value := condition()):
            await self._happened.wait()
        return value
