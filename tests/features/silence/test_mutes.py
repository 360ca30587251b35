"""With the setting that mutes everyone."""

from functools import partial

import pytest

from tests.bot.finding import find
from tests.bot.texts import text
from tests.features.silence.quiet import act, by_day_with_one_out, is_deleted, muted, take_rights
from tgmafia.features.silence.signatures import SHORT_TERM
from tgmafia.features.substitutes import offers
from tgmafia.hosting.play import pauses, seats
from tgmafia.sandbox.botapi.methods import METHODS


@pytest.fixture
async def club(club):
    await club.configure(mute_everyone=True)
    return club


async def test_sleepers_are_muted_until_morning_and_the_dead_until_the_end(club):
    await club.begin()
    assert muted(club) == club.people[1:]
    victim = next(person for person in club.with_role("citizen") if person is not club.owner)
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    assert muted(club) == [victim]
    await club.say(club.owner, "/stopgame")
    assert {club.group.member(person).status for person in club.people[1:]} == {"member"}
    assert club.server.calls_to("setChatPermissions") == []


async def test_the_reports_of_our_own_mutes_cost_no_handling(club):
    await club.begin()
    handled, published = club.app.inbox.handled, len(club.server.updates.history)
    await club.skip()
    assert any("chat_member" in raw for raw in club.server.updates.history[published:])
    assert club.app.inbox.handled == handled


async def test_nobody_stays_muted_if_the_bot_never_comes_back(club):
    await club.begin()
    await club.stop_bot()
    assert muted(club)
    club.clock.advance(SHORT_TERM)
    assert muted(club) == []


async def test_a_mute_is_renewed_while_it_is_needed_and_lifted_after_a_restart(club):
    await club.configure(phase_seconds={"classic": {"night": 900}})
    await club.begin()
    first_end = club.group.member(club.people[1]).until
    await club.wait(SHORT_TERM - 60)
    await club.server.until(lambda: all(club.group.member(person).until > first_end for person in club.people[1:]))
    await club.restart(after=100)
    assert muted(club) == club.people[1:]
    await club.skip()
    assert muted(club) == []


async def test_a_mute_whose_reply_was_lost_is_still_known_as_ours(club):
    await club.open_lobby()
    club.server.faults.add("lost_reply", "restrictChatMember")
    await club.say(club.owner, "/begin")
    assert muted(club) == club.people[1:]
    await club.skip()
    assert muted(club) == []


async def test_a_moderators_mute_or_ban_stays_whether_it_came_before_ours_or_during_it(club):
    _, before, during, eased, banned, _ = club.people
    moderator = club.owner.moderate(club.group)
    await club.open_lobby()
    moderator.restrict(before)
    await club.say(club.owner, "/begin")
    moderator.restrict(during, seconds=3600)
    moderator.restrict(eased, ["can_send_messages"], seconds=SHORT_TERM)
    moderator.ban(banned)
    standings = {person: club.group.member(person) for person in (before, during, eased, banned)}
    assert await is_deleted(club, eased)
    await club.restart()
    await club.say(club.owner, "/stopgame")
    assert {person: club.group.member(person) for person in standings} == standings
    assert muted(club) == [before, during]


async def test_a_mute_or_ban_that_comes_just_before_our_call_is_put_back(club, monkeypatch):
    _, bo, cy, *_ = club.people
    moderator, restrict = club.owner.moderate(club.group), METHODS["restrictChatMember"]
    cutting_in = {bo.id: lambda: moderator.restrict(bo), cy.id: lambda: moderator.ban(cy, seconds=900)}

    def restrict_a_moment_late(world, call):
        cutting_in.pop(int(call.params["user_id"]), lambda: None)()
        return restrict(world, call)

    monkeypatch.setitem(METHODS, "restrictChatMember", restrict_a_moment_late)
    await club.begin()
    await club.say(club.owner, "/stopgame")
    assert (muted(club), club.group.member(bo).until) == ([bo], 0)
    assert club.group.member(cy).banned


async def test_a_paused_game_silences_only_those_who_are_out(club):
    await club.begin()
    await act(club, seats.leave, club.people[2].id)
    await act(club, pauses.pause, "Ann")
    assert muted(club) == [club.people[2]]
    await act(club, pauses.resume, "Ann")
    assert muted(club) == club.people[1:]


async def test_a_game_that_a_fault_has_paused_frees_everyone(club):
    club.expects_errors = True
    await club.begin()
    await club.app.runtime.tables.report_fault(club.table.id, ValueError())
    await club.wait(30)
    assert await club.server.until(lambda: not muted(club))


@pytest.mark.parametrize(("pace", "settings"), [("daily", {}), (None, {"silence_asleep": False})])
async def test_the_night_is_silent_only_at_the_live_pace_and_if_the_group_wants_it(club, pace, settings):
    await club.configure(**settings)
    await club.begin(pace=pace)
    assert muted(club) == []
    assert not await is_deleted(club, club.people[1])


async def test_a_removed_seat_may_talk_where_the_dead_may(open_club):
    club = await open_club(people=2)
    await club.begin("mayor", computers=club.app.runtime.packs["mayor"].table_sizes[0] - 2)
    await act(club, seats.leave, club.people[1].id)
    assert muted(club) == []


async def test_a_substitute_takes_over_the_seats_silence(club):
    *players, newcomer = club.people
    await club.begin(players=players)
    await act(club, lambda change: offers.offer(change, 2))
    newcomer.start_bot()
    await act(club, offers.step_in, 2, newcomer.id, newcomer.name, [])
    assert muted(club) == club.people[2:]


async def test_muting_begins_when_a_basic_group_is_upgraded(open_club):
    club = await open_club(kind="group")
    await club.configure(mute_everyone=True)
    await club.begin()
    assert await is_deleted(club, club.people[1])
    club.group = club.owner.moderate(club.group).upgrade()
    await club.settle()
    assert muted(club) == club.people[1:]


async def test_muting_begins_when_the_right_is_given(club):
    await take_rights(club, "can_restrict_members")
    victim = await by_day_with_one_out(club)
    await take_rights(club)
    assert muted(club) == [victim]


async def test_prompts_do_not_wait_for_restrictions(club):
    await club.open_lobby()
    club.server.faults.add("flood", "restrictChatMember", times=5, retry_after=30)
    club.owner.say(club.group, "/begin")
    for person in club.people:
        await club.server.until(
            partial(find, person, person.private, text("phase-night", round=1), button=text("button-skip"))
        )
    await club.server.until(partial(find, club.owner, club.group, text("phase-night", round=1)))
    await club.server.until(lambda: sum(call.status == 429 for call in club.server.calls) == 5)
    assert muted(club) == []
    await club.restart()
    assert muted(club) == club.people[1:]


async def test_the_same_people_are_muted_whatever_the_deal(open_club):
    deals, targets = [], []
    for seed in (1, 2):
        club = await open_club(seed=seed)
        await club.configure(mute_everyone=True)
        await club.begin()
        deals.append([player.role for player in club.game.players])
        targets.append(sorted(call.params["user_id"] for call in club.server.calls_to("restrictChatMember")))
    assert deals[0] != deals[1]
    assert targets[0] == targets[1] != []
