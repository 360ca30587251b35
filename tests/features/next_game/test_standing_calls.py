"""/next that stays on."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.texts import text
from tests.features.forget.test_forget import tables_that_mention
from tgmafia.features.next_game.notices import is_welcome
from tgmafia.features.next_game.queries import StandingCall

CALL, STOP = text("next-notice", group="Friday"), text("next-button-stop")
TOKYO = ZoneInfo("Asia/Tokyo")


async def tomorrow_at(club, hour):
    today = datetime.fromtimestamp(club.clock.now(), TOKYO)
    await club.wait_until(today.replace(hour=hour, minute=1) + timedelta(days=1))


async def subscribe(club, person):
    await club.configure(time_zone=TOKYO.key)
    await tomorrow_at(club, 12)
    await club.whisper(person, "/start")
    await club.say(person, "/next")
    await club.tap(person, text("next-stay-on"))


async def calls_from(club, person, lobbies):
    before = len(club.messages(person.private))
    for _ in range(lobbies):
        await club.say(club.owner, "/newgame")
        await club.say(club.owner, "/stopgame")
    return len(club.messages(person.private)) - before


async def test_calls_keep_coming_up_to_the_cap_of_each_day_and_only_to_him_who_asked(club):
    bo, cy = club.people[1:3]
    await club.whisper(cy, "/start")
    await subscribe(club, bo)
    await club.tap(bo, text("next-button-cap"), "2")
    assert await calls_from(club, bo, 1) == 1
    await club.restart()
    assert await calls_from(club, bo, 2) == 1
    await tomorrow_at(club, 12)
    assert await calls_from(club, bo, 3) == 2
    assert not club.all_with(cy.private, CALL)


async def test_quiet_hours_go_by_the_groups_clock(club):
    bo = club.people[1]
    await subscribe(club, bo)
    await club.tap(bo, text("next-button-quiet"), "20:00", "07:00")
    assert club.last(bo.private, text("next-quiet", start="20:00", end="07:00", zone="JST"))
    for hour, expected in ((19, 1), (20, 0), (6, 0), (7, 1)):
        await tomorrow_at(club, hour)
        assert await calls_from(club, bo, 1) == expected


@pytest.mark.parametrize(
    ("start", "end", "quiet"), [(22, 2, [0, 1, 22, 23]), (9, 12, [9, 10, 11]), (0, 0, []), (23, 0, [23])]
)
def test_quiet_hours_may_span_midnight(start, end, quiet):
    call = StandingCall(-1, 1, "", quiet_from=start, quiet_until=end)
    assert [hour for hour in range(24) if not is_welcome(call, datetime(2030, 1, 1, hour, tzinfo=TOKYO))] == quiet


async def test_one_tap_under_a_call_stops_them_and_his_choices_wait_for_his_return(club):
    bo = club.people[1]
    await subscribe(club, bo)
    await club.tap(bo, text("next-button-cap"), "10")
    await calls_from(club, bo, 1)
    await club.press(bo, club.last(bo.private, CALL), STOP)
    assert await calls_from(club, bo, 1) == 0

    await club.say(bo, "/next ON")
    assert club.last(bo.private, text("next-standing", group="Friday", cap=10))
    assert await calls_from(club, bo, 1) == 1
    await club.whisper(bo, "/next выкл")
    assert await calls_from(club, bo, 1) == 0


async def test_calls_follow_an_upgrade_and_end_with_leaving_or_forgetting(open_club):
    club = await open_club(kind="group")
    bo, cy = club.people[1:3]
    for person in (bo, cy):
        await subscribe(club, person)
    await club.upgrade()
    assert await calls_from(club, bo, 1) == 1

    bo.leave(club.group)
    await club.whisper(cy, "/forget")
    await club.tap(cy, text("button-forget-yes"))
    assert await calls_from(club, bo, 1) == 0
    assert await calls_from(club, cy, 1) == 0
    await club.flush()
    assert await tables_that_mention(club, cy.id) == []


async def test_nobody_is_called_away_from_a_live_game(club):
    ann, bo = club.people[:2]
    await subscribe(club, bo)
    *_, lobby = await club.say(ann, "/newgame", ann.create_group("Other", [bo]))
    await club.follow(bo, lobby, text("button-join"))
    assert await calls_from(club, bo, 1) == 0


async def test_a_call_follows_its_lobby_and_keeps_only_the_way_out_once_that_has_closed(club):
    ann, bo, cy = club.people[:3]
    await subscribe(club, bo)
    await club.whisper(cy, "/start")
    await club.say(cy, "/next")
    await club.say(ann, "/newgame")
    standing, single = (club.last(person.private, CALL) for person in (bo, cy))
    await club.say(ann, "/extend")
    await club.flush()
    assert (standing.edits, single.edits) == (1, 1)

    await club.restart()
    await club.say(ann, "/stopgame")
    await club.flush()
    for call in (standing, single):
        assert text("lobby-call-off", group="Friday").is_in(call)
        assert not any(button.url for button in call.buttons)
    await club.press(bo, standing, STOP)
    assert text("next-stopped").is_in(standing)
