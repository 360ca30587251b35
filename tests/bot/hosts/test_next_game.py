"""/next and the rematch."""

from tests.bot.hosts.hosting import follow
from tgmafia.storage import Work

NOTICE = "A new game is open in Friday"


async def test_next_brings_one_private_notice_of_that_groups_lobby(club):
    ann, bo = club.people[:2]
    await club.whisper(bo, "/start")
    assert await club.say(bo, "/next") == []
    await club.say(bo, "/next")
    await club.restart()
    await club.say(ann, "/newgame", ann.create_group("Other", [bo]))
    assert not club.all_with(bo.private, "A new game")

    await club.say(ann, "/newgame")
    await follow(club, bo, club.last(bo.private, NOTICE), "Join")
    assert club.seat(bo) == 1

    await club.say(ann, "/stopgame")
    await club.say(ann, "/newgame")
    assert len(club.all_with(bo.private, NOTICE)) == 1


async def test_whoever_the_bot_cannot_reach_gets_a_link_that_serves_members_only(club):
    bo, stranger = club.people[1], club.server.add_person("Stranger")
    (reply,) = await club.say(bo, "/next")
    assert "I'll write" in (await follow(club, bo, reply, "Tell me"))[0].text
    assert "members of its group" in (await follow(club, stranger, reply, "Tell me"))[0].text

    await club.say(club.owner, "/newgame")
    assert club.last(bo.private, NOTICE)
    assert not club.all_with(stranger.private, NOTICE)


async def test_the_wish_can_be_cancelled_and_is_forgotten_with_the_user(club):
    _, bo, cy, di = club.people[:4]
    for person in (bo, cy, di):
        await club.whisper(person, "/start")
        await club.say(person, "/next")
    await club.tap(bo, "Never mind")
    work, services = Work(), club.app.services
    for feature in services.features:
        if feature.forget:
            await feature.forget(work, cy.id)
    await services.venue.db.commit(work)

    await club.say(club.owner, "/newgame")
    assert [len(club.all_with(person.private, NOTICE)) for person in (bo, cy, di)] == [0, 0, 1]


async def test_a_player_can_ask_in_private(club):
    bo = club.people[1]
    assert "in the group" in (await club.whisper(bo, "/next"))[0].text
    await club.open_lobby(players=[bo])
    await club.whisper(bo, "/next")
    await club.say(club.owner, "/stopgame")
    await club.say(club.owner, "/newgame")
    assert club.last(bo.private, NOTICE)


async def test_the_rematch_opens_one_lobby_with_the_same_rules_and_pace(club):
    ann, bo = club.people[:2]
    await club.begin("mayor", pace="slow")
    await club.say(ann, "/stopgame")
    result = club.last(club.group, button="Play again")

    assert "admins" in (await club.press(bo, result, "Play again")).text
    await club.press(ann, result, "Play again")
    assert (club.table.in_lobby, club.table.pack, club.table.pace) == (True, "mayor", "slow")
    assert "already under way" in (await club.press(ann, result, "Play again")).text
