"""Points for the week, the month and the season, and /season."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.bot.texts import text
from tests.features.forget.test_forget import tables_that_mention
from tests.features.money.books import read
from tests.features.stats.games import first_loses, play_flawed
from tgmafia.features.seasons import queries, rules
from tgmafia.features.stats import CATEGORIES, named_page

ZONE = "Asia/Kathmandu"
NOBODY = text("season-nobody")


def line(person, points, **more):
    return text("season-line", name=person.name, points=points, **more)


def until(club, *moment):
    return datetime(*moment, tzinfo=ZoneInfo(ZONE)).timestamp() - club.clock.now()


async def top(club, period):
    return (await club.say(club.owner, f"/top {period}"))[-1]


@pytest.fixture
async def club(open_club):
    """At noon on Wednesday, 28 January."""
    club = await open_club(people=8, kind="group")
    await club.configure(time_zone=ZONE)
    await club.wait(until(club, 2099, 1, 28, 12))
    return club


async def test_a_win_is_worth_the_table_and_equal_points_go_by_the_share_of_wins(club):
    ann, bo, cy, di, *others = club.people
    await first_loses(club)
    await first_loses(club, [bo, ann, *others[:2]])
    page = await top(club, "week")

    assert line(others[0], 12, place="🥇", wins=2, games=2).is_in(page)
    assert line(others[1], 12, place="🥇").is_in(page)
    assert all(line(each, 8, place="🥉").is_in(page) for each in (cy, di))
    assert line(bo, 8, place="7.", wins=1, games=2).is_in(page)
    await club.press(ann, page, text("top-name-month"))
    assert text("season-month").is_in(page)
    assert line(ann, 4, place="8.").is_in(page)
    await club.press(ann, page, text("button-top-all-time"))
    assert text("top-about-wins").is_in(page)


async def test_the_month_and_the_week_start_afresh_at_the_groups_own_midnight(club):
    scored = line(club.people[1], 8)
    await first_loses(club)
    for moment, still_there in (
        ((2099, 1, 31, 23, 59), ["week", "месяц", "season"]),
        ((2099, 2, 1, 0, 1), ["week", "season"]),
        ((2099, 2, 2, 0, 1), ["season"]),
    ):
        await club.wait(until(club, *moment))
        assert [each for each in ("week", "месяц", "season") if scored.is_in(await top(club, each))] == still_there
    await first_loses(club)
    assert await read(club, "SELECT count(*) FROM period_scores") == [(4 * 8,)]


async def test_the_limit_on_small_tables_cuts_a_win_short_and_leaves_full_tables_alone(club, monkeypatch):
    monkeypatch.setattr(rules, "SMALL_TABLE_POINTS", 10)
    await first_loses(club, club.people[:6], times=3)
    await first_loses(club, club.people[:7])
    assert line(club.people[1], 10 + 7, wins=4).is_in(await top(club, "season"))


@pytest.mark.slow
async def test_six_accounts_that_play_each_other_for_days_stay_below_a_fair_player(club):
    ring, farmer, fair = club.people[:6], club.people[1], club.people[7]
    for _ in range(2):
        await first_loses(club, ring, times=7)
        await club.wait(24 * 3600)
    assert line(farmer, rules.SMALL_TABLE_POINTS, wins=14).is_in(await top(club, "season"))

    await first_loses(club, [farmer, club.owner, *club.people[2:]], times=7)
    page = await top(club, "season")
    assert line(fair, 56).is_in(page)
    assert line(farmer, rules.SMALL_TABLE_POINTS, games=21).is_in(page)


async def test_only_the_first_games_of_a_day_count(club, monkeypatch):
    monkeypatch.setattr(rules, "GAMES_A_DAY", 2)
    bo, table = club.people[1], club.people[:7]
    await first_loses(club, table, times=rules.GAMES_A_DAY + 1)
    assert line(bo, 14, games=2).is_in(await top(club, "week"))
    await club.wait(until(club, 2099, 1, 29, 0, 1))
    await first_loses(club, table)
    assert line(bo, 21, games=3).is_in(await top(club, "week"))


@pytest.mark.parametrize("flaw", ["computer", "tampering"])
async def test_a_flawed_game_brings_no_points_and_only_the_tamperers_defeat_is_rated(club, flaw):
    await play_flawed(club, flaw)

    assert NOBODY.is_in(await top(club, "season"))
    assert await read(club, "SELECT user FROM ratings WHERE score < 1000") == await read(
        club, "SELECT user FROM ratings"
    )
    assert await read(club, "SELECT user FROM ratings") == ([] if flaw == "computer" else [(club.owner.id,)])


async def test_an_admin_ends_a_season_once_and_its_champions_are_kept(club):
    ann, bo = club.people[:2]
    assert text("denied-season-empty").is_in((await club.say(ann, "/season new"))[0])
    await first_loses(club, club.people[:5])
    (menu,), (again,) = await club.say(bo, "/season"), await club.say(ann, "/season Новый")
    assert text("season-line", place="🥇").count_in(again) == 4
    assert text("denied-admins-only").is_in(await club.press(bo, menu, text("button-season-new")))
    await club.press(ann, menu, text("button-season-new"))
    assert text("denied-admins-only").is_in(await club.press(bo, menu, text("button-season-end")))
    await club.press(ann, menu, text("button-season-end"))

    (news,) = club.all_with(club.group, text("season-over", number=1))
    assert line(bo, 5, place="🥇").is_in(news)
    assert text("season-since", number=2).is_in(menu)
    assert NOBODY.is_in(menu)
    assert line(bo, 5).is_in(await top(club, "week"))
    assert text("top-tally", wins=1, games=1).is_in(await top(club, "wins"))

    await first_loses(club)
    assert text("denied-season-over").is_in(await club.press(ann, again, text("button-season-end")))
    await club.press(bo, menu, text("button-season-past"))
    assert line(bo, 5, place="🥇").is_in(menu)


@pytest.mark.parametrize("outage", [False, True])
async def test_a_monthly_season_turns_once_in_the_upgraded_group_and_an_empty_one_goes_on(club, outage):
    await club.say(club.owner, "/season monthly")
    await first_loses(club)
    club.group = club.owner.moderate(club.group).upgrade()
    await club.wait(until(club, 2099, 1, 31, 23, 59))
    assert not club.all_with(club.group, text("season-over"))

    await (club.restart(after=3 * 24 * 3600) if outage else club.wait(61))
    assert club.all_with(club.group, text("season-over", number=1))
    await club.restart(after=until(club, 2099, 4, 2))
    assert len(club.all_with(club.group, text("season-over"))) == 1
    assert text("season-since", number=2).is_in(await top(club, "season"))

    await club.say(club.owner, "/season manual")
    await first_loses(club)
    await club.wait(until(club, 2099, 5, 2))
    assert len(club.all_with(club.group, text("season-over"))) == 1


async def test_a_forgotten_champion_leaves_no_trace(open_club):
    club = await open_club(people=["Ann", "Zenobia", "Cy", "Di"])
    champion = club.people[1]
    await first_loses(club)
    await club.press(club.owner, (await club.say(club.owner, "/season new"))[0], text("button-season-end"))
    await first_loses(club)
    await club.flush()
    assert {"champions", "period_scores"} <= set(await tables_that_mention(club, champion.id))

    await club.press(champion, (await club.whisper(champion, "/forget"))[0], text("button-forget-yes"))
    await club.flush()
    assert await tables_that_mention(club, champion.id, "Zenobia") == []


async def test_a_strange_word_or_another_groups_button_is_refused(club):
    assert text("denied-season-word").is_in((await club.say(club.owner, "/season soon"))[0])
    (menu,) = await club.say(club.owner, "/season")
    assert text("denied-not-your-group").is_in(await club.owner.forge(menu, "season:-5:monthly:0"))
    assert await queries.season_of(club.app.runtime.db, -5) is None


@pytest.mark.parametrize(
    ("typed", "page"),
    [("Weekly", "week"), ("this month", "month"), ("за неделю", "week"), ("сезона", "season"), ("wee", CATEGORIES)],
)
def test_a_period_is_taken_as_people_type_it(typed, page):
    assert named_page(typed) == page
