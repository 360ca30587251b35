"""Replies that would crowd a group go to the asker alone."""

import pytest

from tests.bot.texts import text

ROSTER = text("status-alive")


@pytest.fixture
async def busy_club(open_club):
    async def busy_club(**options):
        """A game is on, and the group has had all the replies that it has room for."""
        club = await open_club(rate_group=200, **options)
        await club.begin()
        await club.skip_to("discussion")
        await club.flush()
        for number in range(30):
            assert await club.say(club.people[number % 6], "/players")
            club.clock.advance(0.3)
        return club

    return busy_club


def rosters(messages):
    return [message for message in messages if ROSTER.is_in(message)]


async def test_the_next_replies_are_ephemeral_and_then_private(busy_club):
    club = await busy_club()
    bo = club.people[1]
    for _ in range(23):
        assert await club.say(bo, "/players") == []
        club.clock.advance(0.3)
    assert {message.receiver for message in club.group.ephemeral.values()} == {bo}
    assert len(rosters(club.group.ephemeral.values())) == 20
    assert len(rosters(club.all_with(bo.private, text("reply-in-private")))) == 3

    await club.wait(60)
    assert rosters(await club.say(bo, "/players"))


@pytest.mark.parametrize("lacking", ["rights", "version"])
async def test_where_ephemeral_messages_are_not_to_be_had_the_reply_is_private(busy_club, lacking):
    club = await busy_club(bot="member" if lacking == "rights" else "admin")
    if lacking == "version":
        club.server.set_version((10, 0))
    bo = club.people[1]
    assert await club.say(bo, f"/players@{club.server.bot.username}") == []
    assert not club.group.ephemeral
    assert rosters(club.all_with(bo.private, text("reply-in-private")))


async def test_paging_through_the_rules_leaves_the_groups_message_alone(busy_club):
    club = await busy_club()
    bo = club.people[1]
    await club.say(bo, "/rules")
    (overview,) = club.group.ephemeral.values()
    await club.press(bo, overview, text("role-doctor"))
    *_, page = club.group.ephemeral.values()
    assert text("role-doctor.about").is_in(page)


async def test_what_an_admin_does_is_told_to_the_whole_group(busy_club):
    club = await busy_club()
    said = club.people[1].say(club.group, "/players")
    assert await club.say(club.owner, "/warn", reply_to=said)
