"""/schedule, on the moved clock."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.texts import text
from tests.features.forget.test_forget import tables_that_mention
from tgmafia.features.schedule.plans import MOST_PLANS

BERLIN = ZoneInfo("Europe/Berlin")
COME, CHANGE = text("schedule-button-come"), text("schedule-button-change")
REMINDER, CALL = text("schedule-reminder", group="Friday"), text("schedule-lobby", group="Friday")
MINUTE = timedelta(minutes=1)


async def at_monday_noon(club):
    """The Monday before the clocks go forward, on the last Sunday of March."""
    end = datetime(datetime.fromtimestamp(club.clock.now(), BERLIN).year + 1, 3, 31, 12, tzinfo=BERLIN)
    monday = end - timedelta(days=(end.weekday() + 1) % 7 + 6)
    await club.configure(time_zone=BERLIN.key)
    await club.wait_until(monday)
    return monday


@pytest.fixture
async def friday(club):
    return (await at_monday_noon(club)).replace(hour=21) + timedelta(days=4)


def card(club):
    return club.last(club.group, button=COME)


async def come(club, *people):
    for person in people:
        await club.whisper(person, "/start")
        await club.press(person, card(club), COME)


async def choose(club, *labels):
    for label in labels:
        answer = await club.press(club.owner, club.last(club.group, button=label), label)
    return answer


async def test_those_who_will_come_are_reminded_and_called_once_and_the_lobby_opens_by_itself(club, friday):
    ann, bo, cy, di, ed = club.people[:5]
    await club.say(ann, "/schedule Friday 9pm mayor")
    await come(club, bo, cy)
    await club.press(di, card(club), COME)
    await club.press(cy, card(club), text("schedule-button-away"))
    await club.whisper(ed, "/start")
    await club.say(bo, "/next")
    await club.flush()
    assert text("schedule-guests", count=2, names="Bo, Di").is_in(card(club))

    await club.wait_until(friday - 16 * MINUTE)
    assert not club.all_with(bo.private, REMINDER)
    await club.wait_until(friday - 14 * MINUTE)
    await club.restart()
    assert [len(club.all_with(each.private, REMINDER)) for each in (bo, cy, ed)] == [1, 0, 0]
    mentions = club.last(club.group, text("schedule-reminder-here")).entities
    assert [each.user_id for each in mentions if each.user_id] == [di.id]
    assert club.table is None

    reminder = club.last(bo.private, REMINDER)
    await club.wait_until(friday)
    assert (club.table.pack, club.table.host.user) == ("mayor", ann.id)
    assert text("schedule-news-opened").is_in(reminder)
    assert not reminder.buttons
    await club.follow(bo, club.last(bo.private, CALL), text("button-join"))
    assert club.seat(bo) == 1
    assert not club.all_with(bo.private, text("next-notice"))
    assert not club.last(club.group, text("schedule-news-opened")).buttons
    assert await club.app.runtime.db.read("SELECT slot FROM sent WHERE game = ''") == []
    (overview,) = await club.say(bo, "/schedule")
    assert text("schedule-none").is_in(overview)
    assert text("schedule-admins-plan").is_in(overview)


async def test_a_weekly_game_keeps_its_hour_when_the_clocks_change(club, friday):
    await club.say(club.owner, "/schedule every friday 21:00")
    await come(club, club.people[1])
    await club.wait_until(friday)
    await club.say(club.owner, "/stopgame")
    assert text("schedule-no-guests").is_in(old_card := card(club))

    following = friday + timedelta(days=7)
    assert following.timestamp() - friday.timestamp() == 167 * 3600
    await club.restart(after=following.timestamp() - club.clock.now() - 60)
    assert club.table is None
    await club.wait_until(following)
    assert club.table.in_lobby

    await club.wait_until(following + timedelta(days=6, minutes=1))
    assert card(club).id > old_card.id


@pytest.mark.parametrize(("late", "opens"), [(10 * MINUTE, True), (timedelta(days=14, hours=3), False)])
async def test_after_an_outage_only_a_game_that_is_barely_late_opens(club, friday, late, opens):
    await club.say(club.owner, "/schedule по пятницам в 21")
    await club.restart(after=(friday + late).timestamp() - club.clock.now())
    assert (club.table is not None) == opens
    assert len(club.all_with(club.group, text("schedule-news-missed"))) == (not opens)
    if not opens:
        await club.wait_until(friday + timedelta(days=21))
        assert club.table.in_lobby


@pytest.mark.parametrize(("minutes", "opens"), [(50, True), (61, False)])
async def test_it_waits_an_hour_for_a_game_that_is_under_way(club, friday, minutes, opens):
    await club.say(club.owner, "/schedule fri 21:00")
    await club.wait_until(friday - MINUTE)
    await club.begin(players=club.people[:4], pace="slow")
    await club.wait_until(friday)
    await club.wait_until(friday + minutes * MINUTE)
    await club.say(club.owner, "/stopgame")
    await club.wait(30)
    assert len(club.all_with(club.group, text("schedule-news-waits"))) == 1
    assert (club.table is not None, bool(club.all_with(club.group, text("schedule-news-blocked")))) == (
        opens,
        not opens,
    )


async def test_a_lobby_that_is_already_open_serves(club, friday):
    bo = club.people[1]
    await club.say(club.owner, "/schedule fri 21:00")
    await come(club, bo)
    await club.wait_until(friday - MINUTE)
    await club.open_lobby(players=[])
    await club.wait_until(friday)
    await club.follow(bo, club.last(bo.private, CALL), text("button-join"))
    assert club.seat(bo) == 1


async def test_it_is_planned_moved_skipped_and_called_off_on_buttons(club, friday):
    ann, bo = club.people[:2]
    await club.say(ann, "/schedule")
    await choose(
        club, text("schedule-button-new"), text("schedule-tomorrow"), "20", "20:30", text("schedule-button-weekly")
    )
    await come(club, bo)
    assert text("denied-admins-only").is_in(await club.press(bo, card(club), CHANGE))
    await choose(club, CHANGE, text("schedule-button-move"), "Fri", "21", "21:00")
    assert club.last(bo.private, text("schedule-news-moved"))
    await choose(club, CHANGE, text("schedule-button-rules"), text("pack", of="hyper"), text("schedule-button-skip"))
    assert club.last(bo.private, text("schedule-news-cancelled"))

    await club.wait_until(friday)
    assert club.table is None
    await club.wait_until(friday + timedelta(days=7))
    assert club.table.pack == "hyper"
    await choose(club, CHANGE, text("schedule-button-cancel"), text("schedule-button-cancel"))
    await club.wait_until(friday + timedelta(days=14))
    assert club.table is None


async def test_an_unclear_time_is_asked_about_and_a_bad_one_plans_nothing(club, friday):
    ann, bo = club.people[:2]
    for person, typed, key in (
        (bo, "21:00", "denied-admins-only"),
        (ann, "whenever", "schedule-not-understood"),
        (ann, "1.1.2999 21:00", "schedule-too-far"),
        (ann, "friday at 9 msk", "schedule-unclear"),
        (ann, "friday", "schedule-ask-time"),
        (ann, "friday at 9", "schedule-which"),
    ):
        assert text(key).is_in((await club.say(person, f"/schedule {typed}"))[0])
    assert await club.app.runtime.db.read("SELECT id FROM plans") == []
    await choose(club, "21:00")
    assert text("schedule-taken").is_in((await club.say(ann, "/schedule fri 21:00"))[0])
    for minute in range(MOST_PLANS):
        (reply,) = await club.say(ann, f"/schedule sat 20:0{minute}")
    assert text("schedule-too-many").is_in(reply)
    await club.wait_until(friday)
    assert club.table.in_lobby


async def test_a_plan_follows_the_groups_new_zone_unless_it_names_its_own(club, friday):
    await club.say(club.owner, "/schedule Matrix6 fri 21:00")
    await club.say(club.owner, "/schedule fri 23:30 Moscow")
    await club.say(club.owner, "/settings timezone Tokyo")
    await club.wait_until(friday.replace(tzinfo=ZoneInfo("Asia/Tokyo")))
    assert club.table.own_setup
    await club.wait_until(friday + 29 * MINUTE)
    assert club.table is None
    await club.wait_until(friday + 30 * MINUTE)
    assert club.table.in_lobby


async def test_it_follows_an_upgrade_and_outlives_a_forgotten_author(open_club):
    club = await open_club(kind="group", people=["Ann", "Zenobia"])
    monday, author = await at_monday_noon(club), club.people[1]
    await club.configure(anyone_opens=True)
    await club.say(author, "/schedule 21:00")
    await club.upgrade()
    await come(club, author)
    await club.whisper(author, "/forget")
    await club.tap(author, text("button-forget-yes"))
    await club.flush()
    assert await tables_that_mention(club, author.id, "Zenobia") == []
    await club.wait_until(monday.replace(hour=21))
    assert club.last(club.group, button=text("button-join"))


async def test_it_opens_in_its_topic_and_is_dropped_when_the_bot_is(open_club):
    club = await open_club(kind="forum")
    monday, admin = await at_monday_noon(club), club.owner.moderate(club.group)
    club.topic = admin.create_topic("Games")
    await club.say(club.owner, "/schedule weekly 21:00")
    await club.wait_until(monday.replace(hour=21))
    assert (club.table.topic, card(club).topic) == (club.topic, club.topic)
    admin.remove(club.server.bot)
    await club.settle()
    assert await club.app.runtime.db.read("SELECT id FROM plans") == []


async def test_the_sandboxs_skip_leads_to_a_planned_game(club):
    await club.say(club.owner, "/schedule in 2 hours")
    await come(club, club.owner)
    await club.skip()
    assert (len(club.all_with(club.owner.private, REMINDER)), club.table) == (1, None)
    await club.skip()
    assert club.table.in_lobby


async def test_a_reminder_and_a_call_do_not_outlive_their_game(club):
    ann, bo = club.people[:2]
    await club.say(ann, "/schedule in 2 hours")
    await come(club, bo)
    await club.skip()
    await choose(club, CHANGE, text("schedule-button-cancel"), text("schedule-button-cancel"))
    assert not club.all_with(bo.private, REMINDER)
    assert len(club.all_with(bo.private, text("schedule-news-cancelled"))) == 1

    await club.say(ann, "/schedule in 5 minutes")
    await come(club, bo)
    await club.wait(330)
    call = club.last(bo.private, CALL)
    await club.say(ann, "/addbot 4")
    await club.join(ann)
    await club.say(ann, "/begin")
    await club.flush()
    assert text("lobby-call-begun", group="Friday").is_in(call)
    assert not call.buttons


async def test_a_phone_that_still_shows_the_old_buttons_is_answered(club):
    ann, bo = club.people[:2]
    await club.say(ann, "/schedule in 2 hours")
    await come(club, bo)
    await club.skip()
    reminder = club.last(bo.private, REMINDER)
    (away,) = reminder.buttons
    await club.skip()
    (join,) = club.last(bo.private, CALL).buttons
    await club.say(ann, "/stopgame")
    await club.flush()
    assert not any(message.buttons for message in club.messages(bo.private, after=reminder.id - 1))

    assert text("schedule-gone").is_in(await bo.forge(club.messages(bo.private)[-1], away.callback_data))
    (answer,) = await club.whisper(bo, "/start " + join.url.partition("start=")[2])
    assert answer.text == text("denied-lobby-closed")
