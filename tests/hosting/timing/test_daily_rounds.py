"""At the daily pace a round is a calendar day."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from tests.bot.texts import text
from tgmafia.hosting.chats.groups import GroupSettings
from tgmafia.hosting.timing import daily
from tgmafia.packs import require_pack

ROUNDS = {
    "classic": ("night", "discussion", "vote", "trial", "revenge"),
    "cattani": ("night", "day", "defence", "trial", "chase"),
    "hyper": ("night", "day"),
    "mayor": ("night", "day"),
}


def at(moment):
    return datetime.fromtimestamp(round(moment), UTC)


async def go_to(club, hour, minute):
    now = at(club.clock.now())
    await club.wait((now.replace(hour=hour, minute=minute) + timedelta(days=1) - now).total_seconds())


@pytest.mark.parametrize("name", ROUNDS)
@pytest.mark.parametrize("hours", [(9, 21), (7, 14, 23), (10, 18)])
def test_every_round_is_one_day_whenever_it_begins(name, hours):
    pack, table = require_pack(name), SimpleNamespace(settings=GroupSettings(closing_hours=hours), turn=2)
    vote = "vote" if name == "classic" else "day"
    for hour in range(24):
        now, dawns, dusks = datetime(2030, 1, 1, hour, 36, tzinfo=UTC).timestamp(), [], []
        for phase in ROUNDS[name] * 3:
            opened, now = now, daily.closing(table, pack, pack.phase(phase), now)
            assert now - opened >= daily.HOUR
            {"night": dawns, vote: dusks}.get(phase, []).append(at(now))
        days = [dawns[0].replace(hour=0, minute=0) + timedelta(days=number) for number in range(3)]
        assert dawns == [day.replace(hour=hours[0]) for day in days]
        assert dusks == [day.replace(hour=hours[-1]) for day in days]


async def test_hyper_begun_in_the_evening_has_its_nights_by_night(open_club):
    club = await open_club(people=10)
    await go_to(club, 19, 36)
    await club.begin("hyper", pace="daily")
    closings = []
    for _ in range(4):
        await club.skip()
        closings.append(f"{club.game.phase} {at(club.table.deadline):%H:%M}")
    assert closings == ["night 09:00", "day 21:00"] * 2


async def test_after_a_long_outage_a_vote_closes_in_the_evening_and_the_group_is_told(club):
    await club.begin(pace="daily")
    await club.skip_to("vote")
    missed = club.table.deadline
    await club.restart(after=missed + 6 * daily.HOUR - club.clock.now())

    assert (club.game.phase, at(club.table.deadline)) == ("vote", at(missed) + timedelta(days=1))
    assert len(club.all_with(club.group, text("notice-deadline-moved", time="21:00 UTC"))) == 1


async def test_a_short_outage_costs_no_day_and_the_group_is_told(club):
    await club.begin(pace="daily")
    missed = club.table.deadline
    await club.restart(after=missed + 600 - club.clock.now())

    assert club.table.deadline - missed == pytest.approx(2400, abs=30)
    assert len(club.all_with(club.group, text("notice-deadline-moved"))) == 1
