import asyncio

import pytest

from tgmafia.features.setups import balance_queue


@pytest.fixture
def trials(monkeypatch):
    """In place of the other process: each trial waits for the test to give its result."""
    begun = []

    async def run_trial(plan):
        begun.append((plan, asyncio.get_running_loop().create_future()))
        return await begun[-1][1]

    monkeypatch.setattr(balance_queue, "run_trial", run_trial)
    return begun
