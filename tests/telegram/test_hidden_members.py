"""A group that hides its members from a bot that is no admin."""

import pytest

from tests.bot.texts import text


@pytest.fixture(params=["CHAT_ADMIN_REQUIRED", "PARTICIPANT_ID_INVALID"])
async def club(open_club, request, monkeypatch):
    monkeypatch.setattr("tgmafia.telegram.client._SECOND_LOOKS", ())
    club = await open_club(bot="member")
    club.group.hidden_members, club.server.world.hidden_member_error = True, request.param
    return club


async def command(club, person, name, rest="", **options):
    return await club.say(person, f"/{name}@{club.app.runtime.username} {rest}".strip(), **options)


async def test_the_bot_asks_to_be_made_an_admin_and_then_lets_people_in(club):
    (lobby,) = await command(club, club.owner, "newgame")
    await club.join(club.owner)
    for person in club.people[1:3]:
        (answer,) = await club.follow(person, lobby, text("button-join"))
        assert text("denied-members-hidden").is_in(answer)
    assert club.table.names == ["Ann"]
    assert len(club.all_with(club.group, text("notice-members-hidden"))) == 1

    club.owner.moderate(club.group).promote(club.server.bot)
    await club.join(club.people[1])
    assert club.table.names == ["Ann", "Bo"]


async def test_someone_who_is_no_listed_admin_is_told_why_the_bot_cannot_tell(club):
    assert text("denied-admins-hidden").is_in((await command(club, club.people[1], "newgame"))[0])
    assert club.table is None


async def test_a_message_in_the_group_shows_that_its_sender_is_there(club):
    bo = club.people[1]
    await club.whisper(bo, "/start")
    (lobby,) = await command(club, club.owner, "newgame", "cattani")
    await club.say(bo, "!рег", reply_to=lobby)
    assert club.table.names == ["Bo"]
