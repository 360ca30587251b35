import pytest

from tgmafia.hosting.groups import Pace

FULL = "as many games as I can"


@pytest.fixture
async def club(open_club):
    """Its token carries two live games, since they run at forty times the pace."""
    club = await open_club(rate_global=30, time_scale=0.025, people=2)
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
    assert "Join" in str(await open_elsewhere(club))
    assert "Join" in str(await open_elsewhere(club))
    second = club.group
    assert FULL in (await open_elsewhere(club)).text
    assert club.table is None

    await club.say(club.owner, "/stopgame", second)
    assert "Join" in str(await open_elsewhere(club))


async def test_slow_games_fit_beside_them_but_cannot_turn_live(club):
    for pace in (Pace.LIVE, Pace.LIVE, Pace.DAILY, Pace.SLOW, Pace.SLOW):
        lobby = await open_elsewhere(club, pace=pace)
        assert club.table.pace is pace

    assert "as many live games" in (await club.press(club.owner, lobby, "Live")).text
    assert club.table.pace is Pace.SLOW


async def test_the_load_follows_the_configured_limit_and_one_game_always_fits(open_club):
    lifted = await open_club(time_scale=0.025, people=2)
    for _ in range(4):
        assert "Join" in str(await open_elsewhere(lifted))

    tight = await open_club(rate_global=30, time_scale=0.001, people=2)
    assert "Join" in str(await open_elsewhere(tight))
    assert FULL in (await open_elsewhere(tight)).text
