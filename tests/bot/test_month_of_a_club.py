"""A month of a club on the moved clock: a weekly game, a tournament of twelve and a season that turns."""

from collections import Counter
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tests.features.tournament import cups

BERLIN = ZoneInfo("Europe/Berlin")
PEOPLE = [
    *("Ann", "Александра Константинопольская", "Bartholomew Featherstonehaugh", "Борис", "Дарья 🌸", "Ёжик в тумане"),
    *("Gus", "Hal", "Вячеслав Преображенский", "Jo", "Kim", "Юля"),
]
COME, JOIN, MINUTE = text("schedule-button-come"), text("button-join"), timedelta(minutes=1)
STOP_CALLS = text("next-button-stop")


def march(day, hour):
    """The Fridays are the 6th, 13th, 20th and 27th, and the clocks go forward on the 29th."""
    return datetime(2099, 3, 1, hour, tzinfo=BERLIN) + timedelta(days=day - 1)


async def away_until(club, local):
    await club.restart(after=local.timestamp() - club.clock.now())


async def play(club, seed):
    """With a restart in the middle. Returns the finished table."""
    game = club.table.id
    await club.say(club.owner, "/begin")
    await club.restart()
    await play_to_the_end(club, seed)
    await club.flush()
    return await club.app.runtime.tables.find(game)


async def weekly_game(club, day, guests):
    await club.wait_until(march(day - 1, 22))
    await cups.choose(club, COME, by=guests[0])
    await away_until(club, march(day, 20))
    for guest in guests[1:]:
        await cups.choose(club, COME, by=guest)
    await club.wait_until(march(day, 21) - 5 * MINUTE)
    assert all(text("schedule-reminder").is_in(guest.private.messages[-1]) for guest in guests)
    assert club.table is None
    await club.wait_until(march(day, 21))
    for guest in guests:
        await club.follow(guest, club.last(guest.private, text("schedule-lobby")), JOIN)
    return await play(club, day)


async def tournament(club):
    """The second game is stopped and replayed. Returns the tables that counted."""
    await cups.announce(club, club.people, name="Весенний кубок")
    await club.restart()
    await cups.choose(club, cups.START)
    tables = [await play(club, 1)]
    await cups.choose(club, cups.NEXT)
    stopped = club.table.names
    await club.say(club.owner, "/begin")
    referee = next(person for person in club.people if not club.seat(person))
    if referee is not club.owner:
        club.owner.moderate(club.group).promote(referee)
    await club.say(referee, "/stopgame")
    for day in (14, 15):
        await away_until(club, march(day, 19))
        await cups.choose(club, cups.NEXT)
        tables.append(await play(club, day))
    assert tables[1].names == stopped
    return tables


def winners(table):
    return [table.names[seat - 1] for seat in table.state.result.winners]


@pytest.mark.slow
async def test_a_month_of_a_club(open_club):
    club = await open_club(people=PEOPLE, kind="group")
    ann, fan = club.owner, club.people[-1]
    await club.wait_until(march(2, 12))
    for person in club.people:
        await club.whisper(person, "/start")
    for command in ("/settings timezone Berlin", "/season monthly", "/schedule every Friday at 9pm"):
        await club.say(ann, command)
    await club.say(fan, "/next on")

    weekly = [await weekly_game(club, 6, club.people[:7])]
    await club.upgrade()
    weekly.append(await weekly_game(club, 13, club.people[2:9]))

    await club.wait_until(march(14, 15))
    cup = await tournament(club)
    assert Counter(name for table in cup for name in table.names) == dict.fromkeys(await cups.points(club), 2)
    wins = Counter(name for table in cup for name in winners(table))
    assert await cups.points(club) == {name: 3 * wins[name] for table in cup for name in table.names}
    assert ([len(table.names) for table in cup], len(cups.pictures(club))) == ([8, 8, 8], 1)

    await away_until(club, march(21, 3))
    assert (club.table, len(club.all_with(club.group, text("schedule-news-missed")))) == (None, 1)
    weekly.append(await weekly_game(club, 27, club.people[4:11]))

    await club.wait_until(march(32, 0) - MINUTE)
    assert not club.all_with(club.group, text("season-over"))
    await away_until(club, march(32, 2))
    await club.wait(60)
    season = Counter()
    for table in (*weekly, *cup):
        season.update(dict.fromkeys(winners(table), len(table.names)))
    (announcement,) = club.all_with(club.group, text("season-over", number=1))
    best = max(season.values())
    assert any(
        text("season-line", name=name, points=best).is_in(announcement) for name in season if season[name] == best
    )

    await weekly_game(club, 34, club.people[:7])
    assert (
        len([call for call in club.all_with(fan.private, text("lobby-call-begun")) if STOP_CALLS in call.labels]) == 4
    )
