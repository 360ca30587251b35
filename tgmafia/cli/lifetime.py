"""Runs a long-lived command until it fails or is told to stop."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any


def run_until_stopped(job: Coroutine[Any, Any, None], log_level: str) -> int:
    # Only our own log: at their debug level, libraries write out tokens and chat text.
    logging.getLogger("tgmafia").setLevel(log_level.upper())
    asyncio.run(_stoppable(job))
    return 0


async def _stoppable(job: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(job)

    def stop() -> None:
        # A second signal must not cut the clean-up short.
        if not task.cancelling():
            task.cancel()

    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers. There `asyncio.run` cancels this task at Ctrl+C, and with it the job.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await task
