"""Many games, on as many cores as are wanted."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from typing import Any

from tgmafia.engine import Pack
from tgmafia.packs import load_pack
from tgmafia.simulation.games import Plan, Played, play

# Few enough games for a steady progress bar, and enough to be worth handing to another process.
_BATCH = 20
# The most that a pool takes on Windows.
_MOST_JOBS = 61


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_many(plan: Plan, games: int, jobs: int = 1) -> Iterator[Played]:
    """The games of an installed pack, in the order of their numbers."""
    firsts = range(0, games, _BATCH)
    jobs = min(jobs, len(firsts), _MOST_JOBS)
    if jobs == 1:
        yield from (play(_pack(plan.pack), plan, number) for number in range(games))
        return
    # Ctrl+C is for the parent, which stops the workers. Forking is unsafe once a progress bar runs its thread.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        for batch in pool.map(partial(_play_batch, plan, games), firsts):
            yield from batch
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(plan: Plan, games: int, first: int) -> list[Played]:
    return [play(_pack(plan.pack), plan, number) for number in range(first, min(first + _BATCH, games))]


@cache
def _pack(name: str) -> Pack[Any]:
    pack = load_pack(name)
    if pack is None:
        raise LookupError(f"the pack {name} is not installed")
    return pack
