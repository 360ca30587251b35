from queue import SimpleQueue
from threading import current_thread

import pytest

from tests.bot.texts import text
from tests.features.talk.scenes import NOBODY_MOVES, first_day, next_round, statements
from tgmafia.engine import Give, Statement, Topic
from tgmafia.features.talk import UNDERSTOOD


async def write(club, person, words, **options):
    """Whether the bot showed that it understood."""
    line = person.say(club.group, words, **options)
    await club.settle()
    return list(line.reactions.values()) == [UNDERSTOOD]


def is_stored(club, words):
    return any(words.encode() in file.read_bytes() for file in club.settings["database"].parent.glob("bot.db*"))


async def test_a_typed_report_is_taken_and_answered_and_its_words_are_not_stored(club, seat_roles, monkeypatch):
    ann, bo = await first_day(club, seat_roles, monkeypatch)
    assert await write(club, ann, "im the cop and ada is mafia, marmalade")
    assert not await write(club, bo, "is ada mafia? porridge")
    assert await statements(club, 1) == [
        Statement(1, Topic.CLAIM, role="detective"),
        Statement(1, Topic.REPORT, 3, side="mafia"),
    ]
    assert await statements(club, 2) == []
    assert (await next_round(club))[0].startswith("🤖 Ada: ")
    assert is_stored(club, "Friday")
    assert not is_stored(club, "marmalade")
    assert not is_stored(club, "porridge")


async def test_a_reply_to_a_computers_line_is_about_him(club, seat_roles, monkeypatch):
    ann, bo = await first_day(club, seat_roles, monkeypatch)
    monkeypatch.setattr("tgmafia.hosting.play.talk.rounds.choose_lines", lambda *_: [])
    assert await write(club, ann, "Cog, who are you?")
    assert len(await next_round(club)) == 1
    assert await write(club, bo, "врёшь", reply_to=club.last(club.group, "🤖 Cog: "))
    assert await statements(club, 2) == [Statement(2, Topic.SUSPECT, 5)]


async def test_sleepers_and_onlookers_are_not_heard(club):
    await club.configure(silence_asleep=False)
    await club.begin("classic", club.people[:2], computers=6)
    assert not await write(club, club.owner, "I suspect 3")
    await club.skip()
    assert not await write(club, club.people[2], "I suspect 3")
    assert await statements(club, 1) == []


async def test_a_game_of_people_alone_is_not_listened_to(club):
    await club.begin()
    await club.skip()
    assert not await write(club, club.owner, "I am the doctor")
    assert await statements(club, 1) == []


@pytest.mark.parametrize(
    ("pack", "phase", "words", "taken"),
    [
        ("hyper", "day", "I am a citizen. I suspect 3", [Topic.SUSPECT]),
        ("cattani", "day", "I am innocent. I checked 3, he is mafia", [Topic.CLAIM, Topic.SUSPECT]),
    ],
)
async def test_only_what_the_pack_allows_is_taken(club, monkeypatch, pack, phase, words, taken):
    monkeypatch.setattr("tgmafia.hosting.play.phases.missing_from_roll_call", lambda _: [])
    monkeypatch.setattr("tgmafia.hosting.play.computers.choose_orders", lambda *_: [])
    await club.begin(pack, [club.owner], computers=11)
    if club.game.phase != phase:
        await club.skip_to(phase)
    assert await write(club, club.owner, words)
    assert [said.topic for said in await statements(club, 1)] == taken


async def test_a_bare_role_is_a_claim_only_in_answer_to_the_question(club, seat_roles, monkeypatch):
    ann, bo = await first_day(club, seat_roles, monkeypatch)
    assert not await write(club, bo, "Doctor.")
    assert await write(club, ann, "Bo, who are you?")
    assert not await write(club, ann, "Doctor.")
    assert await write(club, bo, "Doctor.")
    assert not await write(club, bo, "Detective!")
    assert await statements(club, 2) == [Statement(2, Topic.CLAIM, role="doctor")]


@pytest.mark.parametrize(("words", "is_a_reply"), [("Doctor.", True), ("док", False)])
async def test_a_bare_role_answers_a_computers_question(club, seat_roles, monkeypatch, words, is_a_reply):
    ann, _ = await first_day(club, seat_roles, monkeypatch)
    monkeypatch.setattr(NOBODY_MOVES[0], lambda view, _: [Give(view.seat, "vote", (1,))])
    monkeypatch.setattr("tgmafia.hosting.play.talk.script.temperament_of", lambda _: "calm")
    await club.skip()
    for _ in range(3):
        await next_round(club)
    question = club.last(club.group, text("voice-calm-ask", target="Ann"))
    await club.restart()
    assert await write(club, ann, words, reply_to=question if is_a_reply else None)
    assert await statements(club, 1) == [Statement(1, Topic.CLAIM, role="doctor")]


async def test_patterns_are_compiled_off_the_loop_when_the_first_computer_sits_down(club, monkeypatch):
    threads = SimpleQueue()
    monkeypatch.setattr("tgmafia.features.talk.hearing.compile_patterns", lambda _: threads.put(current_thread()))
    await club.begin("classic", club.people[:2], computers=4)
    assert threads.get(timeout=60) is not current_thread()
    assert threads.empty()
