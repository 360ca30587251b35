"""Granting achievements, /achievements and titles."""

import pytest
from msgspec.structs import replace

from rulepacks.classic.pack import Classic
from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tests.features.forget.test_forget import tables_that_mention
from tests.features.money.books import read, substitute
from tests.features.stats.games import deal, first_loses, hang_the_don, play_flawed
from tgmafia.engine import Achievement, ClosePhase, step
from tgmafia.features.achievements import common, queries
from tgmafia.features.achievements.catalogue import COMMON, Key
from tgmafia.features.achievements.queries import Member
from tgmafia.storage import Transaction

NEWS = text("achievements-news")
RISING_STAR = text("achievement-ten_wins")


@pytest.fixture
async def club(open_club):
    return await open_club(people=["Ann", "Zenobia", "Cy", "Di"], kind="group")


def classic_with(*declared):
    return {"classic": type("Variant", (Classic,), {"achievements": declared})()}


async def progress(club, person, name):
    known = await queries.progress_of(club.app.runtime.db, Member(person.id, club.group.id))
    return known.get(Key(COMMON, name), queries.Progress())


async def give(club, person, name, games):
    transaction = Transaction()
    for _ in range(games):
        queries.advance(transaction, Member(person.id, club.group.id), Key(COMMON, name), None)
    await club.app.runtime.db.commit(transaction)


async def test_they_come_with_the_result_and_only_once(club):
    ann, zenobia = club.people[:2]
    await deal(club)
    assert not (await progress(club, zenobia, "first_win")).games
    await club.restart()
    await hang_the_don(club)
    news = NEWS.pattern.split(club.last(club.group, "#mafia_result").text)[1]
    assert text("achievement-first_win.about").count_in(news) == 1
    assert zenobia.name in news
    assert ann.name not in news
    assert await read(club, "SELECT * FROM played_phases") == []

    await first_loses(club)
    assert not NEWS.is_in(club.last(club.group, "#mafia_result"))


async def test_each_that_takes_many_games_is_earned_by_the_last_and_missed_by_one(club):
    ann, zenobia, cy, _ = club.people
    many = [each for each in common.ACHIEVEMENTS if each.games > 1]
    # The don falls first and loses, and the others win alive.
    for each in many:
        await give(club, ann, each.id, each.games - 1)
        await give(club, zenobia, each.id, each.games - 1)
        await give(club, cy, each.id, each.games - 2)
    await first_loses(club)

    earned = {who: {each.id for each in many if (await progress(club, who, each.id)).is_earned} for who in club.people}
    assert earned[ann] == {"regular", "lightning_rod"}
    assert earned[zenobia] == {each.id for each in many} - {"lightning_rod"}
    assert earned[cy] == set()
    assert [(await progress(club, ann, name)).games for name in ("ten_wins", "unstoppable")] == [9, 0]


@pytest.mark.parametrize("flaw", ["computer", "tampering"])
async def test_a_flawed_game_earns_nothing_and_saves_no_losers_run(club, flaw):
    await give(club, club.owner, "hat_trick", 2)
    await play_flawed(club, flaw)
    assert await read(club, "SELECT * FROM achievements") == []


async def test_a_seat_that_changed_hands_earns_nothing_for_either_holder(open_club):
    club = await open_club(people=5)
    ann, bo, cy, di, ed = club.people
    await deal(club, [ann, bo, cy, di])
    await substitute(club, bo, ed)
    await hang_the_don(club)
    assert await read(club, "SELECT DISTINCT user FROM awards ORDER BY user") == [(cy.id,), (di.id,)]


async def test_a_pack_is_given_every_phase_as_it_was_played(open_club):
    seen = []
    club = await open_club(people=5, packs=classic_with(Achievement("eyewitness", seen.append)))
    played = {}

    async def watch(change):
        if change.before and change.before.game and any(isinstance(given, ClosePhase) for given, _ in change.steps):
            played[change.before.turn] = change

    club.app.runtime.tables.observers.append(watch)
    await club.begin()
    await play_to_the_end(club)

    assert [record.seat for record in seen] == [1, 2, 3, 4, 5]
    assert [phase.turn for phase in seen[0].phases] == list(played)
    assert any(phase.trace and phase.orders for phase in seen[0].phases)
    for phase in seen[0].phases:
        before = replace(played[phase.turn].before.game, orders=phase.orders)
        again = step(played[phase.turn].pack, before, ClosePhase())
        assert (phase.players, phase.trace) == (before.players, again.trace)
        assert [fact.kind for fact in phase.facts if fact.kind == "out"] == ["out"] * len(phase.fallen)


async def test_a_function_that_raises_costs_only_itself(open_club, caplog):
    club = await open_club(people=4, packs=classic_with(Achievement("eyewitness", len)))
    club.expects_errors = True
    await first_loses(club)
    assert NEWS.is_in(club.last(club.group, "#mafia_result"))
    assert "eyewitness" in caplog.text


async def test_progress_is_shown_and_a_title_is_worn_until_its_owner_is_forgotten(club):
    ann, zenobia = club.people[:2]
    await give(club, zenobia, "ten_wins", 9)
    await first_loses(club)
    club.group = ann.moderate(club.group).upgrade()
    lobby = await club.open_lobby(players=[zenobia])
    (menu,) = await club.say(zenobia, "/achievements")
    assert text("achievements-total", earned=3).is_in(menu)
    await club.press(ann, menu, text("achievements-common"))
    assert "1/7" in menu.text
    await club.press(ann, menu, text("button-back"))
    assert text("denied-title-of-another").is_in(await club.press(ann, menu, text("button-titles")))
    await club.press(zenobia, menu, text("button-titles"))
    stolen = menu.buttons[0].callback_data.replace(str(zenobia.id), str(ann.id))
    assert text("denied-title-unearned").is_in(await ann.forge(menu, stolen))

    await club.press(zenobia, menu, RISING_STAR)
    await club.flush()
    assert RISING_STAR.is_in(lobby)
    await club.press(zenobia, menu, text("button-no-title"))
    await club.flush()
    assert not RISING_STAR.is_in(lobby)

    await club.press(zenobia, menu, RISING_STAR)
    await club.say(ann, "/stopgame")
    await club.flush()
    assert {"achievements", "awards", "titles"} <= set(await tables_that_mention(club, zenobia.id))
    await club.press(zenobia, (await club.whisper(zenobia, "/forget"))[0], text("button-forget-yes"))
    await club.flush()
    assert await tables_that_mention(club, zenobia.id, zenobia.name) == []


async def test_every_packs_page_fits_one_message_in_russian(open_club):
    club = await open_club(people=4, language="ru")
    (menu,) = await club.say(club.owner, "/achievements")
    for name, pack in club.app.runtime.packs.items():
        await club.press(club.owner, menu, text("pack", of=name, language="ru"))
        assert text(f"achievement-{pack.achievements[-1].id}.about", of=name, language="ru").is_in(menu)
        await club.press(club.people[1], menu, text("button-back"))
        assert text("achievements-title", name=club.owner.name).is_in(menu)


async def test_the_shop_says_which_rules_its_items_are_for(club):
    await first_loses(club)
    (shop,) = await club.whisper(club.owner, "/shop")
    assert text("money-shop-for", pack=text("pack", of="cattani")).count_in(shop) == 1
