import pytest

from tests.bot.finding import press
from tests.bot.texts import text
from tgmafia.clock import Clock
from tgmafia.features.moderation import flooding
from tgmafia.features.moderation.flooding import MESSAGES_A_MINUTE, SENDERS_KEPT, TAPS_A_MINUTE, FloodGuard, Verdict


@pytest.fixture
def low_limits(monkeypatch):
    monkeypatch.setattr(flooding, "MESSAGES_A_MINUTE", 5)
    monkeypatch.setattr(flooding, "TAPS_A_MINUTE", 5)


@pytest.mark.usefixtures("low_limits")
async def test_a_flood_earns_a_warning_and_then_twenty_minutes_at_no_cost_to_the_group(club):
    _, bo, cy, *_ = club.people
    for _ in range(7):
        bo.say(bo.private, "/start")
    await club.settle()
    assert len(club.all_with(bo.private, text("flood-warning"))) == 1
    for _ in range(10):
        bo.say(bo.private, "/start")
    await club.settle()
    assert len(club.all_with(bo.private, text("flood-ignored", term=text("mod-minutes", count=20)))) == 1
    assert await club.say(bo, "/players") == []
    assert await club.say(cy, "/players")
    await club.wait(19 * 60)
    assert await club.whisper(bo, "/help") == []
    await club.wait(60)
    assert await club.whisper(bo, "/help")


@pytest.mark.usefixtures("low_limits")
async def test_a_flood_of_taps_is_refused_in_its_answers_and_a_repeated_tap_is_none(club):
    bo = club.people[1]
    lobby = await club.open_lobby(players=[])
    refusal = text("flood-warning") | text("flood-ignored")
    assert not any([refusal.is_in(await press(bo, lobby, text("button-leave"))) for _ in range(15)])
    answers = [(await bo.forge(lobby, f"x:{number}")).text for number in range(12)]
    assert text("flood-warning").is_in(answers[4])
    assert all(text("flood-ignored", term=text("mod-minutes", count=20)).is_in(answer) for answer in answers[10:])


@pytest.mark.usefixtures("low_limits")
async def test_talk_in_the_group_is_no_flood_and_a_flooder_who_leaves_loses_his_seat(club):
    ann, bo, *_ = club.people
    await club.begin()
    for _ in range(12):
        ann.say(club.group, "Good night")
        bo.say(bo.private, "/help")
    await club.settle()
    assert await club.say(ann, "/players")
    bo.leave(club.group)
    await club.settle()
    assert club.game.player(club.seat(bo)).removed


def test_the_limits_count_in_game_time():
    clock = Clock()
    guard = FloodGuard(clock, time_scale=0.5)
    for _ in range(3):
        verdicts = {guard.judge(1, str(number)) for number in range(TAPS_A_MINUTE)}
        assert verdicts | {guard.judge(1) for _ in range(MESSAGES_A_MINUTE)} == {Verdict.ALLOWED}
        clock.advance(30)


def test_memory_is_bounded_and_a_crowd_does_not_free_a_flooder():
    guard = FloodGuard(Clock(), time_scale=1)
    for sender in range(1, SENDERS_KEPT + 500):
        guard.judge(sender)
        verdict = guard.judge(0)
    assert len(guard) == SENDERS_KEPT
    assert verdict is Verdict.IGNORED
