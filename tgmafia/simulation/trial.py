"""A short simulation in a process of its own, so that a running bot never waits for it."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import suppress

from msgspec import DecodeError, json

from tgmafia.simulation.batches import play_many
from tgmafia.simulation.games import Plan, Played
from tgmafia.simulation.tally import Tally

GAMES = 300
SECONDS = 15.0
"""After this long, the games that have been played are the answer."""
_GRACE = 30.0
"""For starting up on a busy machine, and for the last game. Then the process is killed."""


async def run_trial(plan: Plan, games: int = GAMES, seconds: float = SECONDS, grace: float = _GRACE) -> Tally | None:
    """None if the process failed or hung."""
    # With -P, a file in the bot's working folder cannot stand in for a module.
    command = ("-P", "-c", f"from {__name__} import serve; serve()")
    try:
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            *command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
    except OSError:
        return None
    try:
        if hasattr(os, "setpriority"):
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, 19)
        answer, _ = await asyncio.wait_for(process.communicate(json.encode((plan, games, seconds))), seconds + grace)
        return Tally(json.decode(answer.rpartition(b"\n")[2], type=list[Played]))
    except (TimeoutError, DecodeError):
        return None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


def serve() -> None:
    """The other process. Its answer is the last line of its output, since a pack may print."""
    plan, games, seconds = json.decode(sys.stdin.buffer.read(), type=tuple[Plan, int, float])
    played, deadline = [], time.monotonic() + seconds
    for game in play_many(plan, games):
        played.append(game)
        if time.monotonic() >= deadline:
            break
    sys.stdout.write("\n" + json.encode(played).decode())
