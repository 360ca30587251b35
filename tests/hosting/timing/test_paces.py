"""Games that take hours and days."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tests.features.host_tools.hosting import use_panel

HOUR, DAY = 3600, 86400
BERLIN = ZoneInfo("Europe/Berlin")
REMINDER = text("panel-reminder")


def closing(club):
    return datetime.fromtimestamp(round(club.table.deadline), BERLIN)


async def go_to_saturday_before_the_clocks_change(club, month):
    """Europe changes its clocks on the last Sunday of March and of October."""
    last = datetime(datetime.fromtimestamp(club.clock.now(), UTC).year + 1, month, 31, 12, tzinfo=BERLIN)
    saturday = last - timedelta(days=last.isoweekday() % 7 + 1)
    await club.wait(saturday.timestamp() - club.clock.now())


async def wait_until(club, seconds_left):
    await club.wait(club.table.deadline - seconds_left - club.clock.now())


async def test_a_slow_night_reminds_everyone_alike_in_private(club):
    await club.configure(slow_hours=6)
    await club.begin(players=club.people[:4], pace="slow")
    assert club.table.deadline - club.table.opened_at == pytest.approx(6 * HOUR)
    await club.tap(club.the("doctor"), "1. Ann")
    await wait_until(club, HOUR + 600)
    in_group = len(club.group.messages)
    assert not any(club.all_with(person.private, REMINDER) for person in club.people)

    await wait_until(club, HOUR - 60)
    await club.restart()

    reminded = {person: count for person in club.people if (count := len(club.all_with(person.private, REMINDER)))}
    assert reminded == dict.fromkeys(club.people[:4], 1)
    assert len(club.group.messages) == in_group


async def test_an_order_can_be_changed_until_the_deadline(club):
    await club.begin(pace="slow")
    don, (spared, victim, *_) = club.the("don"), club.with_role("citizen")
    await club.tap(don, club.label(spared))
    await wait_until(club, 60)
    await club.tap(don, text("button-change"), club.label(victim))
    await club.skip()
    assert [player.name for player in club.game.players if not player.alive] == [victim.name]


@pytest.mark.parametrize(("month", "hours"), [(3, 23), (10, 25)])
async def test_daily_phases_close_by_the_groups_clock_through_daylight_saving(club, month, hours):
    await club.configure(time_zone="Europe/Berlin", closing_hours=(21,))
    await go_to_saturday_before_the_clocks_change(club, month)
    await club.begin(pace="daily")
    first = closing(club)
    await club.skip()

    assert f"{first:%a %H:%M} {closing(club):%a %H:%M}" == "Sat 21:00 Sun 21:00"
    assert closing(club).timestamp() - first.timestamp() == hours * HOUR
    assert text("time-dated", time=f"{closing(club):%H:%M %Z}").is_in(
        club.last(club.group, text("phase-discussion", round=1))
    )


async def test_a_closing_hour_that_the_clocks_skip_falls_an_hour_later(club):
    await club.configure(time_zone="Europe/Berlin", closing_hours=(2,))
    await go_to_saturday_before_the_clocks_change(club, 3)
    await club.begin(pace="daily")
    assert f"{closing(club):%a %H:%M}" == "Sun 03:00"


async def test_a_daily_phase_is_never_short_and_keeps_to_its_hours_after_a_pause(club):
    await club.configure(time_zone="Europe/Berlin", closing_hours=(9, 13, 21))
    await go_to_saturday_before_the_clocks_change(club, 3)
    await club.begin(pace="daily")
    closings = [closing(club)]
    for hours in (1, 20):
        await use_panel(club, club.owner, text("host-pause"))
        await club.wait(hours * HOUR)
        await use_panel(club, club.owner, text("host-resume"))
        closings.append(closing(club))
    assert [f"{each:%a %H:%M}" for each in closings] == ["Sun 09:00", "Sun 09:00", "Mon 09:00"]


async def test_a_slow_lobby_stays_open_for_days_and_then_begins(club):
    await club.open_lobby(players=[], pace="slow")
    for person in club.people[:4]:
        await club.restart(after=17 * HOUR)
        await club.join(person)
    assert club.table.in_lobby
    await club.wait(5 * HOUR)
    assert club.table.is_running


async def test_restarts_move_no_deadline_and_an_outage_past_it_gives_time_back(club):
    await club.begin(pace="slow")
    victim, deadline = club.the("citizen"), club.table.deadline
    await club.tap(club.the("don"), club.label(victim))
    for _ in range(3):
        await club.restart(after=1200)
    assert club.table.deadline == deadline

    await club.restart(after=DAY)
    assert club.game.phase == "night"
    await club.tap(club.the("doctor"), club.label(victim))
    await club.skip()
    assert len(club.game.living) == 6
    assert len(club.all_with(club.group, text("phase-discussion", round=1) + "\n")) == 1


@pytest.mark.slow
async def test_fourteen_play_a_whole_mayor_game_at_the_daily_pace(open_club):
    club = await open_club(people=14)
    await club.configure(time_zone="Europe/Berlin")
    await go_to_saturday_before_the_clocks_change(club, 10)
    await club.begin("mayor", pace="daily")
    game_id, closings = club.table.id, []

    async def on_phase():
        closings.append(closing(club))
        if len(closings) % 4 == 2:
            await club.restart(after=HOUR)

    await play_to_the_end(club, on_phase=on_phase)

    assert (await club.app.runtime.tables.find(game_id)).ending == "played"
    assert len(closings) > 3
    assert [f"{each:%H:%M}" for each in closings] == [("09:00", "21:00")[n % 2] for n in range(len(closings))]
