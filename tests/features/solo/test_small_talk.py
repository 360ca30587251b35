"""Lines that are no statement, and whom a line is meant for."""

import pytest

from tests.bot.texts import text
from tests.features.talk.scenes import NOBODY_MOVES
from tgmafia.engine import Give, Statement, Topic
from tgmafia.storage import journal


@pytest.fixture
def first_day(ann, seat_roles, monkeypatch):
    async def first_day(roles="citizen don doctor citizen citizen citizen citizen"):
        seat_roles(roles)
        monkeypatch.setattr(*NOBODY_MOVES)
        monkeypatch.setattr("tgmafia.hosting.play.talk.rounds.choose_lines", lambda *_: [])
        monkeypatch.setattr("tgmafia.hosting.play.talk.script.temperament_of", lambda _: "calm")
        await ann.write("/solo 7")
        await ann.go_on()

    return first_day


async def said(ann):
    entries = await journal.entries(ann.club.app.runtime.db, ann.table.id)
    return [each.given for each in entries if isinstance(each.given, Statement)]


async def test_a_greeting_and_a_denial_are_answered_and_claim_nothing(ann, first_day):
    await first_day()
    for words, key in [("hi all", "greeting"), ("im not mafia!!", "denial"), ("да не маф я", "denial")]:
        answer, panel = await ann.write(words)
        assert text(f"voice-any-{key}", other="Ann").is_in(answer)
        assert panel is ann.screen
    assert await said(ann) == []


async def test_a_computer_names_his_suspect_when_asked_and_is_the_one_to_explain_it(ann, first_day):
    await first_day()
    names = ann.table.names
    answer, _ = await ann.write("4, who do you suspect?")
    (opinion,) = await said(ann)
    assert (opinion.seat, opinion.topic) == (4, Topic.SUSPECT)
    suspect = names[opinion.target - 1].removeprefix("🤖 ")
    for each in (answer, (await ann.write(f"why {suspect}?"))[0]):
        assert each.text.startswith(names[3])
        assert text("voice-calm-suspect", target=suspect).is_in(each)
    assert await said(ann) == [opinion]


async def test_a_bare_role_is_a_claim_and_a_bare_name_a_suspicion(ann, first_day):
    await first_day()
    for words in ("Doctor.", "5", "mafia"):
        await ann.write(words)
    assert await said(ann) == [Statement(1, Topic.CLAIM, role="doctor"), Statement(1, Topic.SUSPECT, 5)]


async def test_by_day_a_mafiosos_words_reach_his_allies_only_as_a_pick(ann, first_day):
    await first_day("mafioso don doctor citizen citizen citizen citizen")
    assert (await ann.write("kill 4"))[0].text == text("solo-unheard")
    await ann.go_on()
    assert (await ann.write("4 and 5 had lunch"))[0].text == text("solo-unheard")
    assert text("talk-among-allies").is_in((await ann.write("pick 4"))[0])
    assert [order.args for order in ann.table.state.orders_of(2)] == [(4,)]


async def test_when_he_leads_the_ballot_he_is_asked_who_he_is(ann, first_day, monkeypatch):
    await first_day()
    monkeypatch.setattr(NOBODY_MOVES[0], lambda view, _: [Give(view.seat, "vote", (1,))])
    await ann.go_on()
    assert text("voice-calm-ask", target="Ann").is_in(ann.chat[-2])
    assert text("solo-hint.asked").is_in(ann.screen)
    await ann.write("the doctor")
    assert not text("solo-hint.asked").is_in(ann.screen)
