"""Faults that other Mafia bots are known for. Those about names, silence and rooms are with their subjects."""

import asyncio

import pytest

from tests.bot.finding import find, follow, press
from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tgmafia.sandbox.botapi import Limits


@pytest.mark.parametrize("updates", [True, False])
async def test_a_game_follows_its_group_into_a_supergroup(open_club, updates):
    club = await open_club(kind="group")
    await club.configure(slow_hours=7)
    await club.begin()
    game_id, deadline = club.table.id, club.table.deadline

    supergroup = club.owner.moderate(club.group).upgrade(updates=updates)
    await club.flush()
    assert club.table.deadline == deadline
    await club.skip()
    await club.restart()
    club.group = supergroup
    await club.flush()

    assert club.table.id == game_id
    assert len([m for m in club.all_with(supergroup, text("phase-discussion", round=1)) if m.labels]) == 1
    assert len(club.all_with(supergroup, text("status-alive"))) == 1
    await play_to_the_end(club)
    await club.open_lobby(players=[])
    assert club.table.settings.slow_hours == 7


async def test_a_game_stays_in_its_topic_across_a_restart(open_club):
    club = await open_club(kind="forum", people=4)
    club.owner.moderate(club.group).create_topic("Games", topic=42)
    club.topic, earlier = 42, club.group.messages[-1].id
    await club.begin()
    await club.restart()
    await play_to_the_end(club)
    assert {message.topic for message in club.messages(club.group, after=earlier)} == {42}


async def test_each_topic_has_a_game_of_its_own(open_club):
    club = await open_club(kind="forum", people=8)
    for topic, players in ((42, club.people[4:]), (142, club.people[:4])):
        club.owner.moderate(club.group).create_topic("Games", topic=topic)
        club.topic = topic
        await club.begin(players=players)
    await club.say(club.owner, "/stopgame")
    assert [table.topic for table in club.app.runtime.tables] == [42]


async def test_an_anonymous_admin_may_stop_a_game_and_a_channel_may_not(club):
    await club.begin(players=club.people[:4])
    outsider = club.people[5]
    (refusal,) = await club.say(outsider, "/stopgame", as_channel=outsider.create_channel("News"))
    assert text("denied-host-only").is_in(refusal)
    assert club.table.is_running

    await club.say(club.owner, "/stopgame", anonymously=True)
    assert club.table is None

    await club.say(club.owner, "/newgame", anonymously=True)
    assert (club.table.host, club.table.occupants) == (None, ())


async def test_a_player_who_blocks_the_bot_holds_nothing_up_and_gets_everything_back(club):
    await club.begin()
    detective, don = club.the("detective"), club.the("don")
    await club.tap(detective, club.label(don))
    public = len(club.messages(club.group))
    detective.block_bot()

    await club.skip()
    assert len(club.messages(club.group)) == public + 1
    detective.unblock_bot()
    await club.whisper(detective, "/role")
    assert text("fact-side").is_in(club.last(detective.private, text("card-role")))


async def test_a_second_live_game_is_refused_until_the_first_ends_and_a_daily_one_is_not(club):
    bo, first = club.people[1], club.group
    await club.begin()
    club.group = club.owner.create_group("Second", [bo])
    await club.open_lobby(players=[bo])
    assert club.last(bo.private, text("denied-other-live-game"))
    second = club.group

    club.group = club.owner.create_group("Third", [bo])
    lobby = await club.open_lobby(players=[bo], pace="daily")
    assert club.table.names == ["Bo"]
    assert text("denied-player-busy", name="Bo").is_in(await club.press(club.owner, lobby, text("pace-live")))

    await club.say(club.owner, "/stopgame", first)
    club.group = second
    await club.join(bo)
    assert club.table.names == ["Bo"]


async def test_the_game_ends_when_the_only_mafioso_leaves_the_group(club):
    await club.begin(players=club.people[1:])
    club.the("don").leave(club.group)
    await club.skip()
    assert text("outcome-town").is_in(club.last(club.group, "#mafia_result"))


async def test_buttons_of_an_earlier_night_or_game_have_expired(club):
    await club.begin()
    doctor = club.the("doctor")
    first_night = club.panel(doctor)
    await club.skip_to("night")
    assert (await club.press(doctor, first_night, "1. Ann")).text == text("denied-expired")
    assert club.game.orders == ()

    await club.say(club.owner, "/stopgame")
    await club.begin()
    assert (await club.press(doctor, first_night, "1. Ann")).text == text("denied-expired")
    assert club.game.orders == ()


@pytest.mark.parametrize("lead", [0, 0.002, 0.01])
async def test_a_doubled_vote_at_the_deadline_counts_once(club, lead):
    await club.begin()
    await club.skip_to("vote")
    accused = club.the("citizen")
    first, last, *_ = (person for person in club.people if person is not accused)
    await club.vote(first, club.label(accused))
    await club.skip()
    await club.vote(first, text("word-yes"))
    await club.wait(club.table.deadline - club.clock.now() - 5)

    ballot = club.last(club.group, button=text("word-yes"))
    taps = [press(last, ballot, text("word-yes")), press(last, ballot, text("word-yes"))]
    club.server.updates.inject(club.server.updates.history[-1])
    await asyncio.sleep(lead)
    club.clock.advance(5)
    counted = any([text("toast-voted", choice=text("word-yes")).is_in(await tap) for tap in taps])
    await club.settle()

    (report,) = club.all_with(club.group, text("fact-out-hanged"))
    assert text("fact-verdict", yes=1 + counted).is_in(report)
    assert (club.game.phase, club.game.round, len(club.game.living)) == ("night", 2, 5)


async def run_until(club, condition, step=0.5):
    """Under real limits the bot waits by the clock, so it is moved on in small steps."""
    for _ in range(2000):
        if condition():
            return
        club.clock.advance(step if not club.app.inbox.backlog and not club.server.updates.pending else 0)
        await asyncio.sleep(0.004)
    raise AssertionError("it never happened")


async def test_thirty_players_rush_in_under_real_limits_and_a_flood_wait_costs_them_nothing(open_club):
    club = await open_club(people=30, limits=Limits())
    club.owner.say(club.group, "/newgame")
    await run_until(club, lambda: find(club.owner, club.group, button=text("button-join")))
    lobby = club.last(club.group, button=text("button-join"))
    for person in club.people:
        follow(person, lobby, text("button-join"))
    await run_until(club, lambda: text("lobby-players", count=30, most=30).is_in(lobby))
    assert lobby.edits < 10
    club.owner.say(club.group, "/begin")
    await run_until(club, lambda: club.table.game and club.game.phase == "discussion" and club.app.is_idle(), step=1)
    assert [call for call in club.server.calls if call.status == 429] == []

    club.server.faults.add("flood", "sendMessage", chat=club.group, retry_after=30)
    await run_until(club, lambda: any(call.status == 429 for call in club.server.calls), step=1)
    other = club.owner.create_group("Other")
    club.owner.say(other, "/newgame")
    await run_until(club, lambda: find(club.owner, other, button=text("button-join")), step=0.1)
    assert find(club.owner, club.group, button=text("button-withdraw-vote")) is None

    await run_until(
        club, lambda: find(club.owner, club.group, button=text("button-withdraw-vote")) and club.table.extended
    )
    ballot = club.last(club.group, button=text("button-withdraw-vote"))
    assert club.table.deadline - ballot.date >= 45
    voters = [club.person_in(seat) for seat in club.game.seats_of()]
    for voter in voters[1:]:
        voter.press(ballot, club.label(voters[0]))
    await run_until(club, lambda: text("ballot-line", count=len(voters) - 1).is_in(ballot))
    assert ballot.edits < 5


async def test_a_restart_after_the_deadline_keeps_the_choices_and_gives_the_time_back(club):
    await club.begin()
    doctor, don, victim = club.the("doctor"), club.the("don"), club.the("citizen")
    await club.tap(doctor, club.label(victim))
    before = club.game

    await club.restart(after=600)

    assert club.game == before
    assert club.table.deadline - club.clock.now() > 55
    await club.tap(don, club.label(victim))
    await club.skip()
    assert (
        len([message for message in club.all_with(club.group, text("phase-discussion", round=1)) if message.labels])
        == 1
    )
    assert len(club.game.living) == 6


async def test_the_group_sees_the_same_whether_or_not_a_role_acts(open_club):
    seen, deadline = [], text("time-ends")
    for acts in (True, False):
        club = await open_club()
        await club.begin()
        if acts:
            await club.tap(club.the("detective"), club.label(club.the("don")))
        length = club.table.deadline - club.table.opened_at
        await club.skip()
        await club.flush()
        texts = [[line for line in m.text.splitlines() if line != deadline] for m in club.messages(club.group)]
        seen.append((round(length, 3), texts, [message.labels for message in club.messages(club.group)]))
    assert seen[0] == seen[1]


def calls_in_the_group(club):
    return [call for call in club.server.calls if str(call.params.get("chat_id")) == str(club.group.id)]


async def test_secret_votes_show_nothing_before_the_close(club):
    await club.configure(options={"classic": {"secret_votes": True}})
    await club.begin()
    await club.skip_to("vote")
    await club.flush()
    calls = len(calls_in_the_group(club))
    await club.vote(club.owner, "2. Bo")
    await club.vote(club.owner, "3. Cy")
    await club.flush()
    assert len(calls_in_the_group(club)) == calls

    await club.skip()
    assert club.last(club.group, text("fact-accused", votes=1, player=club.player(club.people[2])))
