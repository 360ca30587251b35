"""/next and the rematch."""

from tests.bot.texts import text
from tgmafia.storage import Transaction

NOTICE = text("next-notice", group="Friday")


async def test_next_brings_one_private_notice_of_that_groups_lobby(club):
    ann, bo = club.people[:2]
    await club.whisper(bo, "/start")
    assert await club.say(bo, "/next") == []
    await club.say(bo, "/next")
    await club.restart()
    await club.say(ann, "/newgame", ann.create_group("Other", [bo]))
    assert not club.all_with(bo.private, text("next-notice"))

    await club.say(ann, "/newgame")
    await club.follow(bo, club.last(bo.private, NOTICE), text("button-join"))
    assert club.seat(bo) == 1

    await club.say(ann, "/stopgame")
    await club.say(ann, "/newgame")
    assert len(club.all_with(bo.private, NOTICE)) == 1


async def test_whoever_the_bot_cannot_reach_gets_a_link_that_serves_members_only(club):
    bo, stranger = club.people[1], club.server.add_person("Stranger")
    (reply,) = await club.say(bo, "/next")
    assert text("next-promised").is_in((await club.follow(bo, reply, text("next-start")))[0])
    assert text("denied-not-a-member").is_in((await club.follow(stranger, reply, text("next-start")))[0])

    await club.say(club.owner, "/newgame")
    assert club.last(bo.private, NOTICE)
    assert not club.all_with(stranger.private, NOTICE)


async def test_the_wish_can_be_cancelled_and_is_forgotten_with_the_user(club):
    _, bo, cy, di = club.people[:4]
    for person in (bo, cy, di):
        await club.whisper(person, "/start")
        await club.say(person, "/next")
    await club.tap(bo, text("next-cancel"))
    transaction, runtime = Transaction(), club.app.runtime
    for erase in runtime.erasers:
        await erase(transaction, cy.id)
    await runtime.db.commit(transaction)

    await club.say(club.owner, "/newgame")
    assert [len(club.all_with(person.private, NOTICE)) for person in (bo, cy, di)] == [0, 0, 1]


async def test_a_player_can_ask_in_private(club):
    bo = club.people[1]
    assert text("next-which").is_in((await club.whisper(bo, "/next"))[0])
    await club.open_lobby(players=[bo])
    await club.whisper(bo, "/next")
    await club.say(club.owner, "/stopgame")
    await club.say(club.owner, "/newgame")
    assert club.last(bo.private, NOTICE)


async def test_the_rematch_opens_one_lobby_with_the_same_rules_and_pace(club):
    ann, bo = club.people[:2]
    await club.begin("mayor", pace="slow")
    await club.say(ann, "/stopgame")
    result = club.last(club.group, button=text("button-rematch"))

    assert text("denied-admins-only").is_in(await club.press(bo, result, text("button-rematch")))
    await club.press(ann, result, text("button-rematch"))
    assert (club.table.in_lobby, club.table.pack, club.table.pace) == (True, "mayor", "slow")
    assert text("toast-lobby-open").is_in(await club.press(ann, result, text("button-rematch")))
