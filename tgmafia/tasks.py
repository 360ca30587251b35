"""Ending background tasks for certain."""

import asyncio
from collections.abc import Iterable
from typing import Any

_CANCEL_AGAIN_AFTER = 2


async def cancel_all(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """A cancellation is lost if a `gather` fails in the same instant, and a task that retries then runs on."""
    ending = list(tasks)
    while running := [task for task in ending if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=_CANCEL_AGAIN_AFTER)
    await asyncio.gather(*ending, return_exceptions=True)
