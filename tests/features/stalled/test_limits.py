import asyncio

import pytest

from tests.bot.texts import text
from tests.features.stalled.test_missing_pack import restart_without
from tgmafia.hosting.timing.pace import DAY, HOUR


async def wait_for(club, seconds, key):
    await club.wait(seconds)
    async with asyncio.timeout(10):
        while not club.all_with(club.group, text(key)):
            await club.wait(1)


@pytest.mark.parametrize(("pace", "limit"), [(None, 2 * HOUR), ("slow", 7 * DAY)])
async def test_a_hosts_pause_runs_out(club, pace, limit):
    await club.begin(pace=pace)
    await club.say(club.owner, "/host")
    await club.vote(club.owner, text("host-pause"))
    await club.wait(limit - 600)
    assert club.table.paused
    await wait_for(club, 600, "notice-pause-over")
    assert not club.table.paused


@pytest.mark.parametrize("cause", ["fault", "missing"])
async def test_a_game_that_cannot_go_on_ends_in_time(club, cause):
    club.expects_errors = True
    await club.begin("cattani")
    if cause == "fault":
        await club.app.runtime.tables.report_fault(club.table.id, ValueError())
    else:
        await restart_without(club, "cattani")
    await club.wait(3 * DAY - HOUR)
    assert not club.all_with(club.group, text("stalled-timed-out"))
    await wait_for(club, HOUR, "stalled-timed-out")
    assert await club.app.runtime.db.read("SELECT id FROM games WHERE ended_at IS NULL") == []
    assert await club.app.runtime.db.read("SELECT * FROM stakes") == []


async def test_rules_that_fail_at_every_turn_do_not_keep_the_game_open(club, monkeypatch):
    club.expects_errors = True
    await club.begin("cattani")
    await club.app.runtime.tables.report_fault(club.table.id, ValueError())
    await club.flush()
    monkeypatch.setattr(type(club.app.runtime.packs["cattani"]), "phase", lambda *_: 1 / 0)
    await club.say(club.owner, "/stopgame")
    assert club.table is None
    assert await club.app.runtime.db.read("SELECT * FROM stakes") == []
