"""A vote closes soon after its last voter."""

import pytest

from tests.bot.texts import text


async def to_the_vote(club):
    await club.begin(pace="slow")
    await club.skip_to("vote")


async def vote_against(club, accused, voters):
    for person in voters:
        await club.vote(person, club.label(club.owner if person is accused else accused))


async def test_a_vote_and_its_trial_close_five_seconds_after_the_last_voter(club):
    await to_the_vote(club)
    *others, accused = club.people
    await vote_against(club, accused, others)
    await club.wait(10)
    assert club.game.phase == "vote"

    await vote_against(club, accused, [accused])
    await club.wait(2)
    assert club.game.phase == "vote"
    await club.wait(4)
    assert club.game.phase == "trial"

    for person in others:
        await club.vote(person, text("word-no"))
    await club.wait(6)
    assert club.game.phase == "night"


async def test_a_changed_vote_starts_the_seconds_again_and_a_withdrawn_one_is_awaited(club):
    ann, bo, *_, accused = club.people
    await to_the_vote(club)
    await vote_against(club, accused, club.people)
    await club.wait(3)
    await club.vote(ann, club.label(bo))
    await club.wait(3)
    assert club.game.phase == "vote"

    await club.vote(ann, text("button-withdraw-vote"))
    await club.wait(60)
    assert club.game.phase == "vote"


async def test_a_group_can_turn_it_off(club):
    await club.say(club.owner, "/settings")
    await club.vote(club.owner, text("settings-games"))
    await club.vote(club.owner, text("settings-early-vote"))
    await to_the_vote(club)
    await vote_against(club, club.people[-1], club.people)
    await club.wait(60)
    assert club.game.phase == "vote"


@pytest.mark.parametrize(("is_blocked", "taps"), [(True, True), (True, False), (False, False)])
async def test_a_blocked_voter_is_awaited_like_one_who_does_not_vote(open_club, is_blocked, taps):
    club = await open_club(people=10)
    await club.begin(pace="slow")
    quiet, accused, *_ = club.with_role("citizen")
    if is_blocked:
        await club.tap(club.the("mistress"), club.label(quiet))
    await club.skip_to("vote")
    alarms = dict(club.table.alarms)

    for person in club.people:
        if taps or person is not quiet:
            await club.vote(person, club.label(quiet if person is accused else accused))
    await club.wait(60)

    assert len(club.game.orders) == 9
    assert (club.game.phase, club.table.alarms) == ("vote", alarms)
