"""However many play alone, and however fast, a group's game must not feel them."""

import asyncio

import pytest

from tests.bot.texts import text
from tests.faults.timeline import simulated_time
from tests.features.solo.alone import Alone
from tests.leaks.timed_club import in_a_timed_club
from tgmafia.features.solo import following
from tgmafia.features.solo.limits import ProcessorShare

CROWD, RATE = 25, 6


def start_a_crowd(club):
    for number in range(CROWD):
        person = club.server.add_person(f"Loner{number}")
        person.say(person.private, "/solo 4")


def test_a_crowd_is_let_in_only_so_far_and_takes_no_place_from_a_lobby():
    async def open_tables(club):
        start_a_crowd(club)
        await club.tick(3)
        await club.say(club.owner, "/newgame")
        return [table.is_solo for table in club.app.runtime.tables]

    assert in_a_timed_club(open_tables, rate_global=1) == [True] * 3 + [False]


def test_a_crowd_that_fills_the_token_hardly_delays_a_groups_phase():
    async def dawn_delay(club):
        await club.begin()
        while club.table.deadline - club.clock.now() > 4:
            await club.tick(1)
        deadline = club.table.deadline
        start_a_crowd(club)
        await club.tick(8)
        morning = club.last(club.group, text("phase-discussion", round=1))
        sent = (each for each in club.server.calls_to("sendMessage") if each.chat_id == club.group.id)
        call = next(each for each in sent if each.result["message_id"] == morning.id)
        return call.ended - deadline, club.app.sender.backlog()

    delay, backlog = in_a_timed_club(dawn_delay, people=4, rate_global=RATE)
    assert backlog > CROWD
    assert delay < 1.5


def test_a_newcomer_waits_only_for_those_who_are_playing_and_none_of_them_is_refused():
    async def visit(club):
        *early, late = club.people
        for person in early:
            await club.whisper(person, "/solo 4")
        await club.whisper(late, "/solo 4")
        await club.tick(40)
        assert club.last(late.private).text == text("denied-full-house")
        await club.tick(30)
        for person in (late, *early[1:]):
            await club.whisper(person, "/solo 4" if person is late else "/leave")
        ann = Alone(club)
        await ann.go_on()
        return ann.table.turn, [table.group for table in club.app.runtime.tables] == [ann.person.id, late.id]

    assert in_a_timed_club(visit, people=4, rate_global=1) == (2, True)


def test_one_person_begins_no_more_games_than_his_chat_can_show():
    async def visit(club):
        ann, begun = Alone(club), []
        for pause in (1, 1, 1, 1, 1, 1, 60):
            await club.tick(pause)
            await ann.write("/solo 4")
            begun.append(ann.table is not None)
            await ann.write("/leave")
        assert club.all_with(ann.person.private, text("solo-denied-too-often"))
        return begun

    assert in_a_timed_club(visit, people=1) == [True] * 5 + [False, True]


@pytest.mark.parametrize(("pause", "seconds"), [(0, 10 * 2 - 1), (1, 10 + 100)])
def test_thinking_gets_half_the_time_and_an_unhurried_player_never_waits(pause, seconds):
    async def think_for_ten_seconds():
        share = ProcessorShare()
        for _ in range(100):
            async with share.turn():
                await asyncio.sleep(0.1)
            await asyncio.sleep(pause)
        return asyncio.get_running_loop().time()

    with simulated_time() as runner:
        assert runner.run(think_for_ten_seconds()) == pytest.approx(seconds, abs=0.5)


def test_games_that_think_long_take_turns_while_a_group_is_answered(monkeypatch):
    wake, began = following.wake_computers, []

    async def slowly(change):
        began.append(asyncio.get_running_loop().time())
        await asyncio.sleep(1)
        await wake(change)

    async def visit(club):
        for person in club.people[1:]:
            person.say(person.private, "/solo 4")
        assert await club.say(club.owner, "/newgame")
        await club.tick(15)

    monkeypatch.setattr(following, "wake_computers", slowly)
    in_a_timed_club(visit, people=5)
    assert [round(at - began[0]) for at in began] == [0, 1, 3, 5]
