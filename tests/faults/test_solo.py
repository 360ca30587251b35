"""A solo game goes the same way wherever the power fails."""

import asyncio
from contextlib import suppress
from random import Random

import pytest

from tests.faults.machine import Machine
from tests.faults.network import Network
from tests.faults.records import Records
from tests.faults.simulation import errors_into
from tests.faults.timeline import simulated_time
from tests.features.solo.alone import ONWARD, RESULT
from tgmafia.clock import Clock
from tgmafia.sandbox.launch import UNLIMITED
from tgmafia.settings import Settings

# Seconds in which the bot starts again and catches up.
_PAUSE = 8


async def play(database, crashes_at):
    """Ann speaks once in each phase and moves on. Returns the journal, her record and the bot's lives."""
    machine = Machine(Clock(), lambda: "5010" * 8, Random(0))
    async with Network(machine, Random(0)) as server:
        ann = server.add_person("Ann")
        settings = Settings(bot_token=server.token, api_url=server.url, database=database, keep_backups=0, **UNLIMITED)
        supervisor = asyncio.create_task(machine.run(settings))
        await asyncio.sleep(_PAUSE)
        machine.crashes_at = crashes_at

        async def screen():
            await asyncio.sleep(_PAUSE)
            return [each for each in ann.sees(ann.private) if each.sender is not ann][-1]

        ann.say(ann.private, "/solo 5")
        while RESULT not in (await screen()).text:
            ann.say(ann.private, "I suspect 2")
            await screen()
            # She may have been answered by a refusal, which is then the last message.
            panel = next(each for each in reversed(ann.sees(ann.private)) if ONWARD in each.labels)
            ann.press(panel, next(label for label in panel.labels if label == ONWARD))
        supervisor.cancel()
        with suppress(asyncio.CancelledError):
            await supervisor
    records = Records(database)
    return records.rows("SELECT * FROM journal"), records.rows("SELECT games FROM solo_standings"), machine.lives


def played(database, crashes_at):
    problems = []
    with errors_into(problems), simulated_time() as runner:
        outcome = runner.run(asyncio.wait_for(play(database, crashes_at), 3600))
    assert problems == []
    return outcome


@pytest.mark.slow
@pytest.mark.parametrize("first", [0, *range(1, 23, 3)])
def test_crashes_change_nothing_in_a_solo_game(tmp_path, first):
    steps, *_ = played(tmp_path / "calm.db", lambda _: False)
    boundaries = iter(range(10**6))
    again, record, lives = played(tmp_path / "stormy.db", lambda _: next(boundaries) % 23 == first)
    assert lives > 3
    assert again == steps
    assert record == [(1,)]
