"""How a round is worded, with the players' choices fixed."""

import pytest

from tests.bot.texts import text
from tests.features.talk.scenes import NOBODY_MOVES, ROLES, first_day, next_round
from tgmafia.engine import Give, Statement, Topic
from tgmafia.players import Line, Occasion

ROUNDS = "tgmafia.hosting.play.talk.rounds"


@pytest.fixture
def answers(monkeypatch):
    """Only Ada speaks, and only when she is addressed."""
    lines = []

    def choose_lines(view, cue, _):
        return [Line(each) for each in lines] if view.seat == 3 and cue.occasion is not Occasion.FLOOR else []

    monkeypatch.setattr(f"{ROUNDS}.choose_lines", choose_lines)
    return lines


async def test_an_answer_follows_from_what_was_said(club, seat_roles, monkeypatch, answers):
    await club.configure(phase_seconds={"classic": {"discussion": 600}})
    ann, _ = await first_day(club, seat_roles, monkeypatch)
    detective = Statement(3, Topic.CLAIM, role="detective")
    for words, answer, wording in [
        ("I trust Ada", [], text("voice-calm-thanks", other="Ann")),
        ("Ada is sus", [Statement(3, Topic.SUSPECT, 1)], text("voice-calm-retort", target="Ann")),
        ("vote Ada", [Statement(3, Topic.SUSPECT, 2)], text("voice-calm-protest") + " " + text("voice-calm-deflect")),
        ("I checked Ada, she is mafia", [], text("voice-calm-exposed")),
        ("I'm the cop. Ada, who are you?", [detective], text("voice-calm-counter")),
        ("I trust Bo. Ada, your role?", [detective], text("voice-any-again")),
    ]:
        answers[:] = answer
        await club.say(ann, words)
        assert await next_round(club) == ["🤖 Ada: " + wording]


async def test_the_dead_have_last_words_once_and_a_person_is_mourned(club, seat_roles, monkeypatch, answers):
    victims = iter([5, 2])
    monkeypatch.setattr(f"{ROUNDS}._MOURNS", 1)
    monkeypatch.setattr("tgmafia.hosting.play.talk.script.temperament_of", lambda _: "calm")
    seat_roles(ROLES)
    await club.begin("classic", club.people[:2], computers=6)
    for wording in ("🤖 Cog: " + text("talk-last-words") + " " + text("voice-calm-farewell"), text("voice-calm-mourn")):
        victim = next(victims)
        monkeypatch.setattr(NOBODY_MOVES[0], lambda view, _, victim=victim: [Give(view.seat, "kill", (victim,))])
        await club.skip_to("discussion")
        (line,) = await next_round(club)
        assert wording.is_in(line)


async def test_talk_that_buries_a_ballot_leads_back_to_the_vote(club, seat_roles, monkeypatch, answers):
    ann, _ = await first_day(club, seat_roles, monkeypatch)
    await club.skip()
    await club.say(ann, "I suspect Ada")
    await next_round(club)
    await club.press(ann, club.last(club.group, "🤖 Ada: "), text("button-vote-here"))
    assert "3. 🤖 Ada" in ann.sees(club.group)[-1].labels
