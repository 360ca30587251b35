"""Giving rooms, and which games they serve."""

import pytest

from tests.bot.texts import text
from tests.features.rooms.scenes import coven_club, door, enter, give_room, newcomer
from tgmafia.features.rooms import queries
from tgmafia.features.rooms.doctor import pool_problems
from tgmafia.storage import Transaction


async def stored(club):
    return list(await queries.all_rooms(club.app.runtime.db))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_addroom_says_exactly_what_to_fix(open_club, language):
    club = await open_club(people=3, language=language)
    ann, bo, cy = club.people
    room = ann.create_group("<i>", [bo, cy], rights=["can_invite_users"], visible_history=True)

    reply = (await club.say(ann, "/addroom", room))[-1]

    faults = [
        club.words.plain(f"room-fault-{name}") for name in ("history", "can_restrict_members", "can_delete_messages")
    ]
    listed = [line.removeprefix("• ") for line in reply.text.splitlines() if line.startswith("•")]
    assert listed == [*faults, club.words.plain("room-strangers", count=2)]
    assert await stored(club) == []


async def test_only_a_known_admin_gives_a_room_and_only_a_spare_supergroup(open_club):
    club = await coven_club(open_club)
    ann, bo = club.people[:2]
    await club.open_lobby("coven", [])
    attempts = {
        "denied-admins-only": (bo, ann.create_group("A", [bo]), {}),
        "denied-anonymous-giver": (ann, ann.create_group("B"), {"anonymously": True}),
        "room-fault-basic": (ann, ann.create_group("C", kind="group"), {}),
        "room-fault-forum": (ann, ann.create_group("D", kind="forum"), {}),
        "denied-room-hosts-game": (ann, club.group, {}),
    }
    for key, (person, chat, options) in attempts.items():
        await club.say(person, "/addroom", chat, **options)
        assert club.last(chat, text(key))
    assert await stored(club) == []


@pytest.mark.parametrize("kind", ["supergroup", "group"])
async def test_the_guided_button_creates_a_room_in_one_step_even_if_it_is_upgraded_on_the_way(open_club, kind):
    club = await coven_club(open_club)
    await club.whisper(club.keeper, "/rooms")
    await club.tap(club.keeper, text("button-add-room"))

    room = club.keeper.share_new_group(club.words.plain("button-create-room"), "Cellar", kind=kind)
    if kind == "group":
        room = club.keeper.moderate(room).upgrade()
    await club.settle()

    assert club.last(club.keeper.private, text("pool-added"))
    assert not club.keeper.private.reply_keyboard
    assert club.last(club.group, text("welcome-group"))
    assert club.all_with(room, text("welcome-group")) == []
    await club.begin("coven")
    assert await enter(club, club.the("witch")) is room


async def test_rooms_lists_and_removes_only_ones_own(open_club):
    club = await coven_club(open_club)
    await give_room(club, title="<b>Cellar")
    attic = await give_room(club, club.owner, "Attic")

    (listing,) = await club.whisper(club.keeper, "/rooms")
    assert "✅ <b>Cellar" in listing.text
    assert "Attic" not in listing.text
    assert text("denied-not-your-room").is_in(await club.keeper.forge(listing, f"rp:0:{attic.id}"))
    assert text("denied-rooms-in-private").is_in((await club.say(club.owner, "/rooms"))[0])

    await club.press(club.keeper, listing, text("button-remove-room"))
    assert "Cellar" not in listing.text
    assert await stored(club) == [attic.id]


async def test_a_room_removed_in_mid_game_serves_that_game_out(open_club):
    club = await coven_club(open_club)
    room = await give_room(club)
    await club.begin("coven")
    await club.whisper(club.keeper, "/rooms")
    await club.tap(club.keeper, text("button-remove-room"))

    witch = club.the("witch")
    assert witch in (await enter(club, witch)).members
    await club.say(club.owner, "/stopgame")
    assert witch not in room.members
    assert await stored(club) == []


async def test_a_room_serves_its_givers_groups_and_an_operators_serves_all(open_club):
    club = await coven_club(open_club)
    stranger = newcomer(club, "Stranger")
    await give_room(club, stranger)
    await club.begin("coven")
    assert not door(club.the("witch"))

    club.settings["operators"] = [stranger.id]
    await club.restart()
    assert door(club.the("witch"))


async def test_a_room_is_never_used_for_a_game_in_which_its_owner_or_admin_plays(open_club):
    club = await coven_club(open_club)
    club.owner.leave(await give_room(club, club.owner))
    club.keeper.moderate(await give_room(club)).promote(club.people[1])

    await club.begin("coven")

    assert not any(map(door, club.people))


async def test_a_room_is_no_place_for_a_game(open_club):
    club = await coven_club(open_club)
    room = await give_room(club)

    (reply,) = await club.say(club.keeper, "/newgame", room)

    assert text("denied-in-room").is_in(reply)
    assert list(club.app.runtime.tables) == []


async def test_the_checkup_gives_a_line_for_each_problem(open_club):
    club = await coven_club(open_club)
    runtime = club.app.runtime
    open_one, lost_one, _ = [await give_room(club, title=title) for title in ("Open", "Lost", "Fine")]
    club.keeper.moderate(open_one).show_history(True)
    club.keeper.moderate(lost_one).remove(club.server.bot)

    assert sorted(await pool_problems(runtime.bot, runtime.db)) == [
        f"Room “Lost” ({lost_one.id}): " + text("room-fault-gone"),
        f"Room “Open” ({open_one.id}): " + text("room-fault-history"),
    ]


async def test_forgetting_a_giver_takes_his_rooms_out(open_club):
    club = await coven_club(open_club)
    await give_room(club)
    transaction = Transaction()

    for erase in club.app.runtime.erasers:
        await erase(transaction, club.keeper.id)
    await club.app.runtime.db.commit(transaction)

    assert await stored(club) == []


@pytest.mark.parametrize("before_call", ["getChatMember", "getChatAdministrators"])
async def test_a_shared_group_is_added_though_the_news_of_its_upgrade_comes_later(open_club, monkeypatch, before_call):
    club = await coven_club(open_club)
    await club.whisper(club.keeper, "/addroom")
    upgraded = []

    def upgrade_in_time(_, call):
        if call.method == before_call and not upgraded:
            upgraded.append(club.keeper.moderate(old).upgrade(updates=False))
        return 0

    old = club.keeper.share_new_group(club.words.plain("button-create-room"), "Cellar", kind="group")
    monkeypatch.setattr(type(club.server.latency), "of", upgrade_in_time)
    await club.settle()
    (room,) = upgraded
    club.keeper.moderate(old).announce_upgrade()
    await club.settle()

    assert club.last(club.keeper.private, text("pool-added"))
    assert await stored(club) == [room.id]
    assert club.messages(room) == []


@pytest.mark.parametrize(("bot", "is_greeted"), [("member", True), ("member_then_admin", False)])
async def test_an_empty_group_is_greeted_unless_the_bot_has_a_rooms_rights_by_now(club, bot, is_greeted):
    group = club.owner.create_group("New", bot=bot)
    await club.settle()
    assert bool(club.all_with(group, text("welcome-group"))) == is_greeted


async def test_an_invitation_does_not_bury_the_nights_picker(open_club):
    club = await coven_club(open_club)
    await give_room(club)
    await club.begin("coven")
    await club.flush()
    for witch in club.with_role("witch"):
        assert door(witch).id < club.panel(witch).id == club.messages(witch.private)[-1].id
