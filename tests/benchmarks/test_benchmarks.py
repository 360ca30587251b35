"""Each benchmark runs, at a tiny size."""

import asyncio
import multiprocessing
import os
import runpy
import sys
from functools import partial

import pytest

from benchmarks import history, load, messages, referee, restart, taps
from tgmafia.sandbox.botapi import NO_LIMITS

RUNS = {
    "taps": partial(taps.run, games=2, taps=10),
    "load": partial(load.run, games=2, seconds=0.1, warm_up=0),
    "restart": partial(restart.run, games=2, seconds=0.1),
    "history": partial(history.run, few=5, many=15, samples=1),
    "messages": partial(messages.run, tables=2, small=7, large=7, speed=60),
    "referee": partial(referee.run, repeats=1),
}


class Forked:
    """Stands in for a new interpreter, which would spend seconds on importing aiogram again."""

    returncode = None

    def __init__(self, arguments, cwd, env):
        self._process = multiprocessing.get_context("fork").Process(target=self._run, args=(arguments, cwd, env))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    async def wait(self):
        await asyncio.to_thread(self._process.join)

    @staticmethod
    def _run(arguments, cwd, env):
        os.chdir(cwd)
        os.environ.clear()
        os.environ.update(env)
        is_module = arguments[0] == "-m"
        sys.argv = list(arguments[is_module:])
        (runpy.run_module if is_module else runpy.run_path)(sys.argv[0], run_name="__main__")


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc")
@pytest.mark.parametrize("name", RUNS)
async def test_a_benchmark_gives_figures_beside_its_goals(name, monkeypatch):
    async def fork(_, *arguments, cwd, env):
        return Forked(arguments, cwd, env)

    monkeypatch.setattr(asyncio, "create_subprocess_exec", fork)
    monkeypatch.setattr(messages, "Limits", lambda: NO_LIMITS)

    figures = await RUNS[name]()

    assert any("goal: at most" in str(figure) for figure in figures)
