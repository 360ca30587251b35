"""Runs a benchmark, and prints its figures beside their goals."""

import asyncio
import os
from collections.abc import Awaitable, Iterable, Sequence
from typing import NamedTuple

from tgmafia.cli.lifetime import run_until_stopped

LONGEST_RUN = 120


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    goal: float | None = None
    """The most that it should be."""
    more_is_better: bool = False
    """Then the goal is the least."""

    def __str__(self) -> str:
        number = f"{self.value:.0f}" if self.value == round(self.value) or self.value > 99 else f"{self.value:.2f}"
        line = f"{self.name:<56}{number:>8} {self.unit:<4}"
        if self.goal is None:
            return line.rstrip()
        bound, is_met = ("least", self.value >= self.goal) if self.more_is_better else ("most", self.value <= self.goal)
        return f"{line} goal: at {bound} {self.goal:g}, {'met' if is_met else 'MISSED'}"


def main(benchmark: Awaitable[Iterable[Figure]]) -> None:
    """However it ends, also by a signal, its processes and files go with it."""

    async def report() -> None:
        load = os.getloadavg()[0]
        async with asyncio.timeout(LONGEST_RUN):
            print(*await benchmark, sep="\n")
        print(f"({os.cpu_count()} cores, load average {load:.1f} at the start)")

    run_until_stopped(report(), "warning")


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]
