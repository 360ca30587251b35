"""Who gets into a room, and who is put out."""

import re

import pytest

from tests.bot.finding import button_on, find, follow
from tests.bot.texts import text
from tests.features.rooms.scenes import (
    ENTER,
    coven_club,
    door,
    enter,
    give_room,
    guests,
    heard,
    newcomer,
    substitute,
    witches_inside,
)
from tgmafia.sandbox.botapi import RefusedError


async def test_a_forwarded_link_admits_nobody(open_club):
    club, room, ann, bo = await witches_inside(open_club)
    assert {person for person in club.people if door(person)} == {ann, bo}

    club.the("villager").open_link(button_on(door(ann), ENTER).url)
    await club.settle()

    assert guests(club, room) == {ann, bo}
    assert not room.join_requests


async def test_a_reused_room_has_a_new_link_and_nothing_of_the_last_game(open_club):
    club, room, ann, bo = await witches_inside(open_club)
    old_link = button_on(door(ann), ENTER).url
    talk = ann.say(room, "old plans")

    await club.say(club.owner, "/stopgame")
    assert guests(club, room) == set()
    assert talk.deleted
    with pytest.raises(RefusedError):
        bo.open_link(old_link)

    club.keeper.moderate(room).add(newcomer(club, "Lodger"))
    await club.begin("coven")
    witch = club.the("witch")
    assert guests(club, await enter(club, witch)) == {witch}
    assert button_on(door(witch), ENTER).url != old_link


async def test_a_recruit_is_invited_and_a_ghost_is_removed(open_club):
    club, room, ann, bo = await witches_inside(open_club)
    recruit = club.the("villager")
    await club.tap(ann, "Recruit", club.label(recruit), "Banish", club.label(bo))

    await club.skip()
    await enter(club, recruit)

    assert guests(club, room) == {ann, recruit}
    assert text("relay-out").is_in((await club.whisper(bo, "avenge me"))[0])
    assert heard(club, "avenge me") == set()


async def test_a_substitute_takes_over_the_seats_room(open_club):
    club, room, ann, bo = await witches_inside(open_club)
    sub = newcomer(club, "Sub")

    await substitute(club, bo, sub)
    await enter(club, sub)
    follow(bo, door(bo), ENTER)
    await club.settle()

    assert guests(club, room) == {ann, sub}


async def test_a_mafiosos_group_passes_to_a_substitute_but_never_to_one_who_could_read_it(open_club):
    club = await open_club(people=7)
    keeper, spy, sub = (newcomer(club, name) for name in ("Keeper", "Spy", "Sub"))
    club.owner.moderate(club.group).promote(keeper)
    room = await give_room(club, keeper)
    await club.begin()
    don, mafioso = club.the("don"), club.the("mafioso")
    await enter(club, don, mafioso)
    keeper.moderate(room).add(spy)
    await club.whisper(mafioso, "/substitute")
    offer = club.last(club.group, button=text("button-step-in"))

    for person in (keeper, spy, sub):
        follow(person, offer, text("button-step-in"))
        await club.settle()
    await enter(club, sub)
    await club.press(sub, find(sub, room, text("phase-night", round=1)), club.label(club.the("doctor")))

    assert all(find(person, person.private, text("denied-insider")) for person in (keeper, spy))
    assert guests(club, room) == {don, sub}
    assert [order.seat for order in club.game.orders] == [club.seat(sub)]


async def test_an_intruder_is_removed_and_the_members_are_told(open_club):
    club, room, ann, bo = await witches_inside(open_club)
    bo.leave(room)
    spy = club.the("villager")

    ann.moderate(room).add(spy)
    await club.settle()

    assert guests(club, room) == {ann}
    assert heard(club, text("room-intruder", name=spy.name)) == {ann, bo}


async def test_a_restart_brings_the_room_into_line(open_club):
    club, room, ann, bo = await witches_inside(open_club)
    await club.stop_bot()
    ann.moderate(room).add(club.the("villager"))

    await club.start_bot()
    await club.wait(11)

    assert guests(club, room) == {ann, bo}


async def test_a_room_with_a_stranger_whom_no_update_named_is_given_up(open_club):
    club, room, ann, _ = await witches_inside(open_club)
    room.standings[newcomer(club, "Unknown")] = room.member(ann)

    await club.restart()
    await club.flush()

    assert ann not in room.members
    assert find(ann, ann.private, text("door-failed"))


@pytest.mark.parametrize("mishap", ["bot removed", "player promoted", "history shown"])
async def test_the_relay_takes_over_when_a_room_fails(open_club, mishap):
    club, room, ann, bo = await witches_inside(open_club)
    keeper = club.keeper.moderate(room)
    if mishap == "bot removed":
        keeper.remove(club.server.bot)
    elif mishap == "player promoted":
        keeper.promote(club.the("villager"))
    else:
        keeper.show_history(True)
        bo.leave(room)
        await enter(club, bo)
    await club.settle()

    await club.whisper(ann, "plan B")

    assert find(bo, bo.private, text("door-failed"))
    assert bo.find(bo.private, "plan B")
    assert heard(club, "plan B") == {bo}


async def test_a_line_that_the_group_refuses_arrives_in_private(open_club):
    club, room, ann, bo = await witches_inside(open_club)
    del room.standings[club.server.bot]

    await club.whisper(ann, "still there?")

    assert bo.find(bo.private, "still there?")


async def test_the_main_chat_is_the_same_with_a_room_and_without(open_club):
    in_group, *_ = await witches_inside(open_club)
    relayed = await coven_club(open_club)
    await relayed.begin("coven")
    shown = []
    for club in (in_group, relayed):
        await club.skip()
        await club.flush()
        shown.append([re.sub(r"\d\d:\d\d:\d\d", "", message.text) for message in club.messages(club.group)])
    assert shown[0] == shown[1]


async def test_a_room_opens_when_it_gains_its_first_members(open_club):
    club = await coven_club(open_club, people=6)
    first, second = await give_room(club), await give_room(club)
    await club.begin("coven")
    villager = club.the("villager")
    assert not door(villager)

    await club.skip()

    assert {await enter(club, villager), await enter(club, club.the("witch"))} == {first, second}


async def test_rooms_stay_shut_during_a_roll_call(open_club):
    club = await open_club(people=5)
    keeper = newcomer(club, "Keeper")
    club.owner.moderate(club.group).promote(keeper)
    await give_room(club, keeper)
    await club.begin("cattani")
    assert not any(map(door, club.people))
    assert text("relay-not-yet").is_in((await club.whisper(club.owner, "hello"))[0])

    for person in club.people:
        await club.press(person, club.panel(person), club.panel(person).labels[0])
    if club.game.phase == "roll_call":
        await club.skip()

    member = next(filter(door, club.people))
    (refusal,) = await club.say(member, "!2", await enter(club, member))
    assert text("denied-order-in-room").is_in(refusal)
    member.edit(member.say(refusal.chat, "Him"), "!3")
    await club.settle()
    assert len(club.all_with(refusal.chat, text("denied-order-in-room"))) == 2
