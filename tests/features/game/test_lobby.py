import pytest

from tests.bot.finding import button_on, follow
from tests.bot.texts import text
from tgmafia.packs import installed_packs


@pytest.mark.parametrize(("kind", "bot"), [("group", "member"), ("supergroup", "admin"), ("forum", "admin")])
async def test_the_lobby_is_one_message_that_is_edited_in_place(open_club, kind, bot):
    club = await open_club(people=5, kind=kind, bot=bot)
    lobby = await club.open_lobby()
    await club.flush()

    assert club.messages(club.group, after=lobby.id) == []
    assert text("lobby-players", count=5, most=30).is_in(lobby)
    assert all(club.label(person) in lobby.text for person in club.people)
    assert text("role-detective").is_in(lobby)
    assert [entity.type for entity in lobby.entities].count("date_time") == 1

    await club.say(club.owner, "/begin")
    await club.flush()
    assert lobby.labels == []
    assert club.last(club.group, text("phase-night", round=1))


async def test_the_host_picks_the_pack_and_nobody_else_can(club):
    lobby = await club.open_lobby(players=[])
    title = button_on(lobby, text("pack", of="cattani")).text

    refusal = await club.press(club.people[1], lobby, title)
    assert (refusal.text, club.table.pack) == (text("denied-host-only"), "classic")

    await club.press(club.owner, lobby, title)
    assert f"✓ {title}" in lobby.labels


@pytest.mark.parametrize("command", ["/game", "/startgame", "/NEWGAME@{bot}", "/newgame Classic"])
async def test_a_game_opens_by_any_spelling(club, command):
    (lobby,) = await club.say(club.owner, command.format(bot=club.server.bot.username))
    assert text("button-join") in lobby.labels


@pytest.mark.parametrize("command", ["/go", "/forcestart", "/start"])
async def test_a_game_begins_by_any_spelling(club, command):
    await club.open_lobby()
    await club.say(club.owner, command)
    assert club.table.is_running


@pytest.mark.parametrize(
    ("sender", "command", "reply"),
    [
        (1, "/newgame", text("denied-admins-only")),
        (0, "/newgame chess", text("denied-unknown-pack", packs=", ".join(installed_packs()))),
        (0, "/begin", text("denied-no-game")),
        (0, "/stopgame", text("denied-no-game")),
        (1, "/players", text("denied-no-game")),
    ],
)
async def test_with_no_game_a_wrong_command_is_told_why(club, sender, command, reply):
    (answer,) = await club.say(club.people[sender], command)
    assert reply.is_in(answer)
    assert club.table is None


@pytest.mark.parametrize(
    ("sender", "command", "reply"),
    [
        (0, "/begin", text("denied-too-few", missing=2)),
        (1, "/begin", text("denied-host-only")),
        (1, "/stopgame", text("denied-host-only")),
        (0, "/addbot lots", text("denied-addbot-count")),
        (5, "/leave", text("denied-not-seated")),
    ],
)
async def test_in_a_lobby_a_wrong_command_changes_nothing(club, sender, command, reply):
    await club.open_lobby(players=club.people[:2])
    before = club.table
    (answer,) = await club.say(club.people[sender], command)
    assert reply.is_in(answer)
    assert club.table == before


async def test_joining_twice_gives_one_seat_and_a_stranger_gets_none(club):
    ann, stranger = club.owner, club.server.add_person("Stranger")
    lobby = await club.open_lobby(players=[ann, ann])
    stranger.open_link(button_on(lobby, text("button-join")).url)
    await club.settle()

    assert club.table.names == ["Ann"]
    assert club.last(ann.private, text("denied-already-seated"))
    assert club.last(stranger.private, text("denied-not-a-member"))


async def test_begin_does_not_overtake_a_join_that_came_before_it(club):
    lobby = await club.open_lobby(players=club.people[:4])
    club.server.faults.add("server_error", "getChatMember")
    club.expects_errors = True
    follow(club.people[4], lobby, text("button-join"))
    await club.say(club.owner, "/begin")
    assert len(club.game.players) == 5


async def test_a_player_leaves_by_button_by_command_or_by_leaving_the_group(club):
    _, bo, cy, di, ed, _ = club.people
    lobby = await club.open_lobby()
    await club.press(bo, lobby, text("button-leave"))
    await club.say(cy, "/leave")
    await club.whisper(di, "/leave")
    ed.leave(club.group)
    await club.settle()
    assert club.table.names == ["Ann", "Flo"]


async def test_the_countdown_starts_a_full_enough_lobby(club):
    await club.open_lobby()
    await club.wait(181)
    assert club.game.phase == "night"


async def test_the_countdown_calls_off_a_lobby_with_too_few_unless_it_is_extended(club):
    await club.open_lobby(players=club.people[:2])
    await club.say(club.owner, "/extend")
    await club.wait(181)
    assert club.table.in_lobby

    await club.wait(60)
    assert club.table is None
    assert club.last(club.group, text("lobby-too-few"))
    assert club.all_with(club.group, "#mafia_result") == []


async def test_computers_fill_the_table_and_give_way_to_a_person(club):
    await club.open_lobby(players=[club.owner])
    await club.say(club.owner, "/addbot 99")
    await club.join(club.people[1])
    assert len(set(club.table.names)) == 30
    assert list(club.table.humans.values()) == [club.owner.id, club.people[1].id]
    assert sum(name == text("computer-name") for name in club.table.names) == 28


async def test_a_stopped_game_shows_every_role_and_frees_the_group(club):
    await club.begin()
    await club.say(club.owner, "/stopgame")
    result = club.last(club.group, "#mafia_result")
    assert text("outcome-stopped").is_in(result)
    assert text("role-don").is_in(result)
    await club.begin()


async def test_only_the_allowed_chats_are_served(open_club):
    club = await open_club(allowed_chats=(-1,))
    (answer,) = await club.say(club.owner, "/newgame")
    assert str(club.group.id) in answer.text
    assert club.table is None


async def test_removing_the_bot_frees_the_players(club):
    await club.begin()
    club.owner.moderate(club.group).remove(club.server.bot)
    await club.settle()
    assert club.app.runtime.tables.of_user(club.owner.id) == []
