"""Each benchmark runs, at a tiny size."""

import asyncio
import sys
from functools import partial

import pytest

from benchmarks import history, load, referee, restart, setups, taps
from tests.benchmarks.forking import Forked

RUNS = {
    "taps": partial(taps.run, games=2, taps=10),
    "load": partial(load.run, games=2, seconds=0.1, warm_up=0),
    "restart": partial(restart.run, games=2, seconds=0.1),
    "history": partial(history.run, few=5, many=15, samples=1),
    "referee": partial(referee.run, repeats=1),
    "setups": partial(setups.run, games=2, nights=2),
}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc")
@pytest.mark.parametrize("name", RUNS)
async def test_a_benchmark_gives_figures_beside_its_goals(name, monkeypatch):
    async def fork(_, *arguments, cwd, env):
        return Forked(arguments, cwd, env)

    monkeypatch.setattr(asyncio, "create_subprocess_exec", fork)

    figures = await RUNS[name]()

    assert any("goal: at most" in str(figure) for figure in figures)
