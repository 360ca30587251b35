from itertools import pairwise

import pytest

from tests.bot.texts import text
from tgmafia.app import FEATURES
from tgmafia.features import capacity
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.table import Alarm
from tgmafia.hosting.timing.pace import DAY, HOUR

# Closes may take a sixth of it, so each of these games, with its one person, takes two seconds.
RATE = 12
SPREAD = [0, 2, 4]


async def begin_elsewhere(club, pace=Pace.DAILY):
    club.group = club.owner.create_group("Elsewhere")
    await club.wait(2)
    await club.configure(pace=pace)
    await club.say(club.owner, "/newgame classic")
    await club.wait(2)
    await club.follow(club.owner, club.last(club.group, button=text("button-join")), text("button-join"))
    await club.say(club.owner, "/addbot 5")
    await club.wait(2)
    await club.say(club.owner, "/begin")


def deadlines(club):
    return sorted(table.deadline for table in club.app.runtime.tables)


async def assert_shown(club):
    await club.flush()
    for table in club.app.runtime.tables:
        written = [call.params.get("text", "") for call in club.server.calls if call.chat_id == table.group]
        assert f'unix="{round(table.deadline)}"' in [each for each in written if "tg-time" in each][-1]


@pytest.fixture
def open_with(open_club):
    async def opened(**settings):
        club = await open_club(rate_global=RATE, people=1, **settings)
        # So that all the games of a test share their closing hour, and it is far off, whenever the test runs.
        await club.wait(DAY - club.clock.now() % DAY + 60)
        return club

    return opened


async def test_games_of_one_hour_close_one_after_another_and_say_when(open_with):
    club = await open_with()
    for _ in SPREAD:
        await begin_elsewhere(club)

    assert [deadline % HOUR for deadline in deadlines(club)] == SPREAD
    assert len({table.deadline - table.alarms[Alarm.REMINDER] for table in club.app.runtime.tables}) == 1
    await assert_shown(club)

    before = deadlines(club)
    await club.restart()
    assert deadlines(club) == before


async def test_the_seconds_of_a_game_that_has_ended_are_free_again(open_with):
    club = await open_with()
    await begin_elsewhere(club)
    first = club.group
    await begin_elsewhere(club)
    await club.say(club.owner, "/stopgame", first)

    await begin_elsewhere(club)

    assert club.table.deadline % HOUR == 0


async def test_games_that_were_stored_with_one_deadline_are_spread_at_the_start(open_with):
    features = [build for build in FEATURES if build is not capacity.feature]
    club = await open_with(features=features)
    for _ in SPREAD:
        await begin_elsewhere(club)
    assert len(set(deadlines(club))) == 1

    features.append(capacity.feature)
    await club.restart()

    assert [deadline % HOUR for deadline in deadlines(club)] == SPREAD
    await assert_shown(club)


@pytest.mark.parametrize("pace", [Pace.DAILY, Pace.SLOW])
async def test_games_that_are_extended_together_after_an_outage_are_spread(open_with, pace):
    club = await open_with()
    for _ in SPREAD:
        await begin_elsewhere(club, pace)

    await club.restart(after=3 * DAY)

    assert all(later - earlier > 1 for earlier, later in pairwise(deadlines(club)))
    await assert_shown(club)
