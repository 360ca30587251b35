import asyncio
from functools import partial

from benchmarks.evening import Evening
from benchmarks.seeding import Party
from tests.bot.finding import follow
from tests.bot.texts import text
from tgmafia.sandbox.botapi import Limits


async def pass_second(club):
    """`club.wait` would wait for the letters that the limiter is holding back until the clock moves again."""
    server, app = club.server, club.app
    club.clock.advance(1)
    calls = None
    while calls != len(server.calls) or server.updates.pending or app.inbox.backlog or not app.timers.is_idle:
        calls = len(server.calls)
        await asyncio.sleep(0.001 if app.is_idle() else 0.02)


async def begin(club):
    await club.open_lobby(players=[])
    lobby = club.last(club.group, button=text("button-join"))
    for person in club.people:
        follow(person, lobby, text("button-join"))
    await club.wait(60)
    club.owner.say(club.group, "/begin")


async def test_a_round_of_ten_keeps_to_its_budget_and_both_ballots_show_a_running_tally(open_club):
    club = await open_club(people=10, limits=Limits())
    await begin(club)

    played = await Evening(club.server, Party(club.group, club.people), partial(pass_second, club)).play_round()

    assert played.group <= 12
    assert played.private <= 2.5 * 10
    assert played.tallies == [1, 1]


async def test_thirty_players_never_meet_a_429(open_club):
    club = await open_club(people=30, limits=Limits())
    await begin(club)

    played = await Evening(club.server, Party(club.group, club.people), partial(pass_second, club)).play_round()

    assert played.private > 30
    assert [call for call in club.server.calls if call.status == 429] == []


async def test_a_new_deadline_does_not_wait_for_the_tally(open_club):
    club = await open_club(rate_group=20)
    await begin(club)
    while not club.table.game or club.game.phase != "vote":
        await club.wait(10)
    await club.vote(club.people[1], "1. Ann")
    await club.wait(6)
    ballot = club.last(club.group, button="1. Ann")
    assert "Bo" not in ballot.text

    await club.say(club.owner, "/extend")
    await club.wait(4)
    await club.server.until(lambda: "Bo" in ballot.text)
