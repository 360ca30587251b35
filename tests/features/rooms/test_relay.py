"""Allies' words, passed on by the bot."""

from tests.bot.finding import find
from tests.bot.texts import text
from tests.features.rooms.scenes import coven_club, enter, give_room, heard


async def test_words_reach_the_allies_as_typed_and_commands_reach_nobody(open_club):
    club = await coven_club(open_club, people=["<3 Ann", "<b>Bo", "A&B", "{0}"], title="<i>")
    await club.begin("coven")
    ann, bo = club.with_role("witch")

    for line in ("</a> @all t.me/x", "😀" * 2040, "/nonsense own", " !nonsense own"):
        await club.whisper(ann, line)

    relayed = bo.find(bo.private, "</a> @all t.me/x")
    assert relayed.text.splitlines()[:2] == [
        text("relay-title", group="<i>"),
        text("relay-from", player=club.player(ann), room="The Coven"),
    ]
    assert relayed.protected
    assert not relayed.live_parts
    assert heard(club, "</a>") == {bo}
    assert sum(message.text.count("😀") for message in bo.private.messages) == 2040
    assert heard(club, "nonsense own") - {ann} == set()


async def test_the_card_shows_the_way_to_the_relay(open_club):
    club = await coven_club(open_club)
    await club.begin("coven")
    witch, villager = club.the("witch"), club.the("villager")

    await club.tap(witch, text("button-write-to-allies"))

    assert find(witch, witch.private, text("door-relay"))
    assert not find(villager, villager.private, button=text("button-write-to-allies"))


async def test_a_player_with_no_room_has_the_main_chat_alone(open_club):
    club = await coven_club(open_club)
    await club.begin("coven")

    (reply,) = await club.whisper(club.the("villager"), "anyone?")

    assert text("relay-no-room").is_in(reply)
    assert heard(club, "anyone?") == set()


async def test_a_member_outside_the_group_is_served_both_ways(open_club):
    club = await coven_club(open_club)
    room = await give_room(club)
    await club.begin("coven")
    inside, outside = club.with_role("witch")
    await enter(club, inside)

    await club.say(inside, "from within", room)
    await club.say(inside, "!own move", room)
    await club.say(club.keeper, "from the owner", room)
    await club.whisper(outside, "from without")

    assert heard(club, "from within") == {outside}
    assert inside.find(room, "from without")
    assert not inside.find(inside.private, "from without")
    assert heard(club, "own move") == heard(club, "from the owner") == set()


async def test_nothing_reaches_last_games_ally(open_club):
    club = await coven_club(open_club)
    await club.begin("coven")
    former = set(club.with_role("witch"))
    while set(club.with_role("witch")) == former:
        await club.say(club.owner, "/stopgame")
        await club.begin("coven")
    ann, bo = club.with_role("witch")

    await club.whisper(ann, "new plans")

    assert heard(club, "new plans") == {bo}


async def test_a_player_in_two_games_has_to_say_which_he_writes_for(open_club):
    club = await coven_club(open_club)
    await club.begin("coven")
    ann, bo = club.with_role("witch")
    await club.tap(ann, text("button-write-to-allies"))
    club.group = club.owner.create_group("Sunday", club.people[1:])
    await club.open_lobby("coven", [ann], pace="daily")

    (question,) = await club.whisper(ann, "too soon")
    assert question.labels[:-1] == ["Friday · The Coven", "Sunday · Coven"]
    await club.press(ann, question, "Friday")
    (receipt,) = await club.whisper(ann, "for Friday")
    await club.press(ann, question, "Sunday")
    await club.whisper(ann, "for Sunday")
    await club.say(club.owner, "/stopgame")
    await club.whisper(ann, "goodbye, Sunday")

    assert "Friday · The Coven" in receipt.text
    assert heard(club, "for Friday") == {bo}
    assert heard(club, "too soon") == heard(club, "for Sunday") == heard(club, "goodbye") == set()


async def test_a_text_meant_for_a_game_that_has_ended_reaches_no_allies_in_another(open_club):
    club = await open_club(people=7)
    await club.begin(pace="daily")
    don = club.the("don")
    club.group = club.owner.create_group("Sunday", club.people[1:])
    await club.begin("mayor")
    await club.press(don, club.panel(don), club.panel(don).labels[0])
    assert club.table.unfinished_orders[don.id].awaits_text
    await club.say(club.owner, "/stopgame")

    await club.whisper(don, "my introduction")

    assert not any(person.find(person.private, "my introduction") for person in club.people)


async def test_a_player_in_two_rooms_writes_to_the_one_he_chose(open_club):
    club = await coven_club(open_club, people=6)
    await club.begin("coven")
    await club.skip()
    spy = club.the("spy")

    await club.whisper(spy, "too soon")
    await club.tap(spy, "Friday · The Guard")
    await club.whisper(spy, "I know the witches")

    assert heard(club, "too soon") == set()
    assert heard(club, "I know the witches") == set(club.with_role("villager"))
