import asyncio
import os

import pytest

from tgmafia.simulation import Plan
from tgmafia.simulation.trial import run_trial

PLAN = Plan("classic", ("don", "doctor", "citizen", "citizen"))


@pytest.fixture
def processes(monkeypatch):
    """The processes that are started, each with the priority that it is given."""
    started, priorities, spawn = [], {}, asyncio.create_subprocess_exec

    async def spy(*command, **options):
        started.append(await spawn(*command, **options))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", spy)
    # Only noted: at that priority the other tests would starve it.
    monkeypatch.setattr(os, "setpriority", lambda _, pid, niceness: priorities.update({pid: niceness}), raising=False)
    monkeypatch.setattr(os, "PRIO_PROCESS", 0, raising=False)
    return started, priorities


async def test_a_trial_runs_at_low_priority_in_another_process_and_stops_when_its_time_is_up(processes):
    tally = await run_trial(PLAN, games=10**9, seconds=0)
    (process,), priorities = processes
    assert tally.games == 1
    assert priorities == {process.pid: 19}


async def test_a_process_that_overstays_is_killed(processes):
    assert await run_trial(PLAN, games=10**9, seconds=1000, grace=-999.9) is None
    assert processes[0][0].returncode not in (None, 0)


async def test_a_process_that_fails_gives_no_result(processes):
    assert await run_trial(Plan("chess", ())) is None
