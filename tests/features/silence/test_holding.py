"""A phase does not run while the bot owes its players their voice."""

import pytest

from tests.features.silence.quiet import muted, take_rights
from tgmafia.features.silence.deleting import PERSISTENCE
from tgmafia.hosting.timing.activity import Activity
from tgmafia.hosting.timing.holds import held_until

DAY = 60


@pytest.fixture
async def night(club):
    await club.configure(mute_everyone=True, phase_seconds={"classic": {"discussion": DAY}})
    await club.begin()
    return club


async def reach_deadline(club):
    """Without settling, which a job that waits out a 429 would not allow."""
    deadline = club.table.deadline
    club.clock.advance(deadline - club.clock.now())
    await club.server.until(lambda: club.table.deadline != deadline)


@pytest.mark.parametrize("method", ["restrictChatMember", "getChatMember"])
@pytest.mark.parametrize("restarts", [False, True])
async def test_a_flood_wait_at_dawn_takes_nobodys_day(night, method, restarts):
    club = night
    club.server.faults.add("flood_wait", method, retry_after=120)
    await reach_deadline(club)
    await club.server.until(
        lambda: club.app.sender.outcomes["retried"] and not club.app.sender.has_unsent_prompts(club.table)
    )
    await reach_deadline(club)
    assert (club.game.phase, muted(club)) == ("discussion", club.people[1:])
    await (club.restart(after=60) if restarts else pass_time(club, 60))
    assert (club.game.phase, muted(club), held_until(club.table)) == ("discussion", [], 0)
    assert club.table.deadline - club.clock.now() > DAY - 5
    assert club.table.attachment(Activity).seats == dict.fromkeys(club.game.seats, club.game.round)
    await club.skip()
    assert club.game.phase != "discussion"


async def pass_time(club, seconds):
    club.clock.advance(seconds)
    await club.settle()


async def test_mutes_that_cannot_be_lifted_hold_the_day_only_until_they_run_out(night):
    await take_rights(night, "can_restrict_members")
    await night.skip()
    last_end = max(night.group.member(person).until for person in muted(night))
    await night.skip()
    assert last_end + DAY <= night.clock.now() < last_end + 3 * DAY
    assert night.game.phase != "discussion"


async def test_a_prompt_lifting_moves_no_deadline(night):
    await night.skip()
    assert (muted(night), held_until(night.table), night.table.extended) == ([], 0, False)


async def test_a_voice_is_given_back_before_the_dead_are_muted(club):
    await club.begin()
    victim = next(person for person in club.with_role("citizen") if person is not club.owner)
    talker = next(person for person in reversed(club.people) if person is not victim)
    for _ in range(PERSISTENCE):
        await club.say(talker, "Psst")
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    changed = [int(call.params["user_id"]) for call in club.server.calls_to("restrictChatMember")]
    assert changed == [talker.id, talker.id, victim.id]
