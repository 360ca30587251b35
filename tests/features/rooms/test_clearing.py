"""Emptying a room of old talk, and of people of whom the bot has no record."""

import shutil

import pytest

from tests.bot.texts import text
from tests.features.rooms.scenes import coven_club, enter, give_room, guests, heard, newcomer, witches_inside
from tgmafia.storage import Transaction, regulars


def slip_in(club, room, *people):
    """With no update."""
    for person in people:
        room.standings[person] = club.group.member(club.people[1])


def asked_about(club, room):
    calls = club.server.calls_to("getChatMember")
    return [int(call.params["user_id"]) for call in calls if int(call.params["chat_id"]) == room.id]


async def make_regulars(club, users):
    transaction = Transaction()
    for user in users:
        regulars.note(transaction, user, club.group.id, "Regular", "Friday")
    await club.app.runtime.db.commit(transaction)


@pytest.mark.parametrize(("old", "new"), [(1, 14), (150, 130), (300, 0)])
async def test_a_wipe_deletes_all_that_is_young_enough_in_few_calls(open_club, old, new):
    club, room, ann, _ = await witches_inside(open_club)
    await club.say(club.owner, "/pause")
    await club.stop_bot()
    old_talk = [ann.say(room, "old") for _ in range(old)]
    club.clock.advance(49 * 3600)
    await club.start_bot()
    new_talk = [ann.say(room, "new") for _ in range(new)]

    await club.say(club.owner, "/stopgame")

    assert all(message.deleted for message in new_talk)
    assert not any(message.deleted for message in old_talk)
    assert len(club.server.calls_to("deleteMessages")) < 25


async def test_after_a_restore_a_new_game_empties_the_rooms_of_the_lost_one(open_club, tmp_path):
    club = await coven_club(open_club, people=6)
    rooms = [await give_room(club), await give_room(club)]
    folder = club.settings["database"].parent
    await club.stop_bot()
    shutil.copytree(folder, tmp_path / "backup")
    await club.start_bot()
    await club.begin("coven")
    await club.skip()
    await enter(club, *club.with_role("witch"), club.the("villager"))
    assert all(guests(club, room) for room in rooms)
    await club.stop_bot()
    shutil.rmtree(folder)
    shutil.copytree(tmp_path / "backup", folder)
    await club.start_bot()

    await club.begin("coven")

    assert not any(guests(club, room) for room in rooms)
    witch = club.the("witch")
    assert guests(club, await enter(club, witch)) == {witch}


async def test_the_bots_start_empties_a_spare_room_of_regulars(open_club):
    club = await coven_club(open_club)
    room = await give_room(club)
    await make_regulars(club, [person.id for person in club.people])
    slip_in(club, room, *club.people[1:3])

    await club.restart()

    assert guests(club, room) == set()


async def test_a_player_found_in_a_room_in_use_is_removed_and_the_room_is_kept(open_club):
    club, room, ann, bo = await witches_inside(open_club)
    spy = club.the("villager")
    slip_in(club, room, spy)

    await club.restart()
    await club.wait(11)

    assert guests(club, room) == {ann, bo}
    assert heard(club, text("room-intruder", name=spy.name)) == {ann, bo}


@pytest.mark.parametrize("said", ["anyone here?", "/start"])
async def test_a_stranger_who_speaks_is_removed_and_an_admin_is_not(open_club, said):
    club = await coven_club(open_club)
    room, stranger = await give_room(club), newcomer(club, "Unknown")
    slip_in(club, room, stranger)

    await club.say(club.keeper, said, room)
    await club.say(stranger, said, room)

    assert guests(club, room) == set()
    assert len(club.server.calls_to("unbanChatMember")) == 1


async def test_a_clean_room_costs_no_search_and_a_vain_one_is_bounded(open_club):
    club = await coven_club(open_club)
    room = await give_room(club)
    await make_regulars(club, [club.server.add_person("Regular").id for _ in range(150)])
    before = len(asked_about(club, room))
    await club.begin("coven")
    assert len(asked_about(club, room)) == before
    await club.say(club.owner, "/stopgame")
    slip_in(club, room, newcomer(club, "Unknown"))

    await club.begin("coven")

    asked = asked_about(club, room)[before:]
    assert len(asked) == len(set(asked)) == 100
    assert not any(text("door-group").is_in(m) for m in club.messages(club.the("witch").private)[-2:])
