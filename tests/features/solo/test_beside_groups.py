"""Solo games are not counted, so however many there are, a group's game must not feel them."""

from tests.bot.texts import text
from tests.leaks.timed_club import in_a_timed_club

CROWD, RATE = 25, 6


def start_a_crowd(club):
    for number in range(CROWD):
        person = club.server.add_person(f"Loner{number}")
        person.say(person.private, "/solo 4")


def test_solo_games_take_no_place_from_a_lobby():
    async def open_tables(club):
        start_a_crowd(club)
        await club.tick(3)
        await club.say(club.owner, "/newgame")
        return [table.is_solo for table in club.app.runtime.tables]

    assert in_a_timed_club(open_tables, rate_global=1) == [True] * CROWD + [False]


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
