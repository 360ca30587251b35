import pytest

from tests.bot.texts import text
from tgmafia.hosting.chats.groups import Pace

JOIN = text("button-join")
FULL = text("denied-full-house")


@pytest.fixture
async def club(open_club):
    """Its token carries two live games, since they run at 66 times the pace."""
    club = await open_club(rate_global=30, time_scale=0.015, people=2)
    await club.configure(lobby_seconds=100_000)
    return club


async def open_elsewhere(club, **settings):
    """Returns the bot's answer."""
    club.group = club.owner.create_group("Elsewhere", club.people[1:])
    await club.settle()
    await club.configure(lobby_seconds=100_000, **settings)
    (answer,) = await club.say(club.owner, "/newgame")
    return answer


async def test_a_lobby_is_declined_near_the_limit_until_a_table_is_free(club):
    assert JOIN in (await open_elsewhere(club)).labels
    assert JOIN in (await open_elsewhere(club)).labels
    second = club.group
    assert FULL.is_in(await open_elsewhere(club))
    assert club.table is None

    await club.say(club.owner, "/stopgame", second)
    assert JOIN in (await open_elsewhere(club)).labels


async def test_slow_games_fit_beside_them_but_cannot_turn_live(club):
    for pace in (Pace.LIVE, Pace.LIVE, Pace.DAILY, Pace.SLOW, Pace.SLOW):
        lobby = await open_elsewhere(club, pace=pace)
        assert club.table.pace is pace

    assert text("denied-full-house-live").is_in(await club.press(club.owner, lobby, text("pace-live")))
    assert club.table.pace is Pace.SLOW


async def test_the_load_follows_the_configured_limit_and_one_game_always_fits(open_club):
    lifted = await open_club(time_scale=0.02, people=2)
    for _ in range(4):
        assert JOIN in (await open_elsewhere(lifted)).labels

    tight = await open_club(rate_global=30, time_scale=0.001, people=2)
    assert JOIN in (await open_elsewhere(tight)).labels
    assert FULL.is_in(await open_elsewhere(tight))
