"""/stats, /top and the rating."""

import pytest

from tests.bot.texts import text
from tests.features.money.books import first_night, owned, read, substitute, town_wins
from tgmafia.features import money
from tgmafia.features.stats import queries
from tgmafia.features.stats.queries import Category, Skill
from tgmafia.features.stats.results import rate
from tgmafia.storage import Transaction
from tgmafia.telegram.sending.replies import Route


async def all_pages(club):
    (top,) = await club.say(club.owner, "/top")
    pages = {}
    for category in Category:
        await club.press(club.owner, top, club.words.plain(f"top-name-{category}"))
        pages[category] = top.text
    return pages


async def test_a_game_counts_in_every_ranking_and_the_next_shows_nothing_while_it_runs(open_club):
    club = await open_club(people=5)
    await first_night(club)
    inspector, mafioso = club.the("inspector"), club.the("mafioso")
    await town_wins(club)
    pages, (stats,) = await all_pages(club), await club.say(inspector, "/stats")

    one_win = text("top-tally", wins=1, games=1)
    for page, place, person, value in (
        ("points", "🥇", inspector, text("top-amount", amount=40)),
        ("wealth", "🥇", inspector, text("top-amount", amount=140)),
        ("wins", "5.", mafioso, text("top-tally", wins=0, games=1)),
        ("rating", "5.", mafioso, text("top-score", score=927, games=1)),
        ("roles", text("role-inspector", of="cattani") + ":", inspector, one_win),
    ):
        assert text("top-line", place=place, name=person.name, value=value).is_in(pages[page])
    assert text("stats-total", tally=one_win, share=100).is_in(stats)
    assert text("stats-rating", place=1).is_in(stats)
    await club.vote(club.owner, text("role-citizen", of="cattani"))
    assert one_win.count_in(club.last(club.group, text("top-role"))) == 3

    await first_night(club)
    await club.whisper(inspector, f"!заказ {club.seat(mafioso)} 70")
    assert club.game.player(club.seat(inspector)).wallet == 70
    assert await all_pages(club) == pages
    assert (await club.say(inspector, "/stats"))[0].text == stats.text
    await club.say(club.owner, "/stopgame")
    assert await all_pages(club) == pages


async def test_money_and_statistics_follow_an_upgrade_and_outlive_the_stored_games(open_club):
    club = await open_club(people=5, kind="group", language="ru")
    await first_night(club)
    inspector = club.the("inspector")
    club.group = club.owner.moderate(club.group).upgrade()
    await club.settle()
    await town_wins(club)
    transaction = Transaction()
    transaction.write("DELETE FROM games")
    await club.app.runtime.db.commit(transaction)

    await club.say(inspector, "/stats")
    assert text("top-tally", wins=1, games=1, language="ru").is_in(club.last(club.group, text("stats-title")))
    assert "140" in (await club.whisper(inspector, "/top капитал"))[0].text
    await club.say(inspector, "/bank 40")
    assert await owned(club, inspector) == {"wallet": 100, "bank": 40}


async def test_a_game_in_which_a_computer_player_sat_is_not_rated(club):
    await first_night(club, club.people[:5])
    citizen = club.with_role("citizen")[0]
    seat = club.seat(citizen)
    await substitute(club, citizen)
    assert club.table.occupant(seat).user is None
    await town_wins(club)

    assert await read(club, "SELECT count(*) FROM standings") == [(4,)]
    assert await read(club, "SELECT * FROM ratings") == []


@pytest.mark.parametrize("counts", [False, True])
async def test_practice_is_never_rated_and_is_counted_only_if_the_group_says_so(club, counts):
    await first_night(club, club.people[:4], computers=1, practice_counts=counts)
    await club.say(club.the("mafioso"), "/leave")
    await club.skip()

    assert club.table is None
    assert await read(club, "SELECT count(*) FROM standings") == [(4 * counts,)]
    assert await read(club, "SELECT * FROM ratings") == []


async def test_another_groups_rankings_are_closed_to_a_forged_button(club):
    (top,) = await club.say(club.owner, "/top")
    assert text("top-empty").is_in(top)
    assert text("denied-not-your-group").is_in(await club.owner.forge(top, "top:-5:cattani:wins:"))


async def test_rankings_sent_in_private_work_for_a_member_who_has_never_played(club, monkeypatch):
    bo = club.people[1]
    await club.whisper(bo, "/start")
    monkeypatch.setattr(club.app.runtime.replies, "route", lambda *_, **__: Route.PRIVATE)
    await club.say(bo, "/top")
    top = club.last(bo.private, text("top-empty"))

    await club.press(bo, top, club.words.plain("top-name-roles"))
    assert text("top-about-roles").is_in(top)
    assert "Friday" in top.text

    bo.leave(club.group)
    for group in (club.group.id, bo.id):
        assert text("denied-not-your-group").is_in(await bo.forge(top, f"top:{group}:classic:wins:"))


async def test_no_ranking_scans_or_sorts_a_table(club, monkeypatch):
    db, plans = club.app.runtime.db, []
    plain_read = db.read

    async def explain(sql, *parameters):
        plans.extend(row[3] for row in await plain_read(f"EXPLAIN QUERY PLAN {sql}", *parameters))
        return []

    with monkeypatch.context() as patch:
        patch.setattr(db, "read", explain)
        for by in ("earned", "wealth"):
            await money.richest(db, -1, by, 10)
        for category in (Category.WINS, Category.RATING, Category.ROLES):
            await queries.leaders(db, category, -1, "cattani", "thief", 10)
        await queries.rating_of(db, queries.Entrant(1, -1, "cattani"))
    assert plans
    assert [plan for plan in plans if "SCAN" in plan or "TEMP" in plan] == []


def test_a_win_is_worth_the_same_to_a_large_side_as_to_a_small_one():
    skills = dict.fromkeys(range(1, 9), Skill(25, 8))
    assert rate(skills, [1, 2])[1] == rate(skills, range(1, 7))[1]
    assert rate(skills, [1, 2])[1].mu > 25 > rate(skills, [1, 2])[3].mu
