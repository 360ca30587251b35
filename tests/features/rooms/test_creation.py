"""Rooms on demand. The double takes Telethon's own request types, and acts them out on the local server."""

import stat
import sys
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from tests.bot.finding import find, follow
from tests.bot.texts import text
from tests.features.rooms.scenes import ENTER, coven_club, door, enter, heard
from tgmafia.cli import main
from tgmafia.features.rooms.account import Account, session_path
from tgmafia.sandbox.launch import running_sandbox, settle
from tgmafia.settings import Settings

telethon = pytest.importorskip("telethon")
channels, errors, types = telethon.functions.channels, telethon.errors, telethon.types

RIGHTS = {
    "ban_users": "can_restrict_members",
    "delete_messages": "can_delete_messages",
    "invite_users": "can_invite_users",
}


class Client:
    def __init__(self):
        self.requests, self.failures, self.is_connected = [], {}, False

    async def connect(self):
        self.is_connected = True

    async def disconnect(self):
        self.is_connected = False

    async def is_user_authorized(self):
        return True

    async def get_input_entity(self, username):
        assert username == self.server.bot.username
        return types.InputPeerUser(self.server.bot.id, 1)

    async def __call__(self, request):
        assert self.is_connected
        assert bytes(request)
        self.requests.append(type(request))
        if failure := self.failures.pop(type(request), None):
            raise failure
        if isinstance(request, channels.CreateChannelRequest):
            assert request.megagroup
            chat = self.person.create_group(request.title, bot=None, visible_history=True)
            photo, now = types.ChatPhotoEmpty(), datetime.now(UTC)
            return SimpleNamespace(chats=[types.Channel(-chat.id - 10**12, chat.title, photo, now, access_hash=1)])
        group = self.person.moderate(self.server.world.chats[telethon.utils.get_peer_id(request.channel)])
        users = self.server.world.users
        match request:
            case channels.TogglePreHistoryHiddenRequest():
                group.show_history(not request.enabled)
            case channels.InviteToChannelRequest():
                group.add(*(users[user.user_id] for user in request.users))
            case channels.EditAdminRequest():
                rights = [ours for theirs, ours in RIGHTS.items() if getattr(request.admin_rights, theirs)]
                group.promote(users[request.user_id.user_id], rights)
        return None

    @property
    def attempts(self):
        return self.requests.count(channels.CreateChannelRequest)


async def with_account(open_club, **options):
    client = Client()
    creator = SimpleNamespace()
    club = await coven_club(open_club, creator=creator, **options)
    creator.create = Account(lambda: client, club.server.bot.username).create
    client.server, client.person = club.server, club.keeper
    return club, client


async def play_again(club, after=0):
    await club.say(club.owner, "/stopgame")
    await club.restart(after)
    await club.begin("coven")


async def test_the_account_creates_a_room_that_later_games_reuse(open_club):
    club, client = await with_account(open_club)
    await club.begin("coven")
    room = await enter(club, club.the("witch"))
    assert club.the("witch") in room.members
    assert not room.visible_history
    assert not client.is_connected

    await play_again(club)

    assert await enter(club, club.the("witch")) is room
    assert client.attempts == 1


async def test_a_new_room_is_not_greeted_while_the_bot_waits_to_be_promoted(open_club):
    async def create(title):
        room = club.keeper.create_group(title, bot="member")
        await club.server.until(lambda: not club.server.updates.pending)
        # Updates of one chat are handled in order, so an answer to this shows that the invitation has been.
        club.keeper.say(room, f"/help@{club.server.bot.username}")
        await club.server.until(lambda: club.messages(room))
        club.keeper.moderate(room).promote(club.server.bot)
        return room.id

    club = await coven_club(open_club, creator=SimpleNamespace(create=create))
    await club.begin("coven")

    room = await enter(club, club.the("witch"))
    assert [m for m in club.messages(room) if text("welcome-group").is_in(m)] == []


async def test_the_daily_cap_outlasts_a_restart(open_club):
    club, client = await with_account(open_club, people=6, account_daily_rooms=1)
    await club.begin("coven")
    await club.restart()
    await club.skip()
    assert client.attempts == 1

    await play_again(club, after=24 * 3600)
    await club.skip()
    assert client.attempts == 2


async def test_a_flood_wait_is_respected_while_the_relay_serves(open_club):
    club, client = await with_account(open_club)
    client.failures[channels.CreateChannelRequest] = errors.FloodWaitError(None, capture=5000)
    await club.begin("coven")
    ann, bo = club.with_role("witch")
    await club.whisper(ann, "no group tonight")
    assert heard(club, "no group tonight") == {bo}

    await play_again(club, after=4000)
    assert client.attempts == 1
    await play_again(club, after=1000)
    assert door(club.the("witch"))


async def test_a_half_made_group_is_deleted(open_club):
    club, client = await with_account(open_club)
    client.failures[channels.EditAdminRequest] = errors.UserRestrictedError(None)

    await club.begin("coven")

    assert client.requests[-1] is channels.DeleteChannelRequest
    assert not door(club.the("witch"))
    assert not club.table.paused


async def test_no_room_is_created_for_one_person(open_club):
    club, client = await with_account(open_club)
    await club.begin("coven", [club.owner], computers=3)
    while not club.with_role("witch"):
        await club.say(club.owner, "/stopgame")
        await club.begin("coven", [club.owner], computers=3)

    assert text("voice-ally-puzzled").is_in((await club.whisper(club.owner, "hello?"))[0])
    assert client.attempts == 0


async def test_the_sandbox_gives_a_group_to_one_person_among_computers(quick_sessions):
    async with running_sandbox(Settings()) as sandbox:
        server, tables = sandbox.server, sandbox.app.runtime.tables
        ann = server.add_person("Ann")
        group = ann.create_group("Friday")
        # The deal is random, and a third of the seats are the mafia's.
        while not door(ann):
            for command in ("/stopgame", "/newgame classic", None, "/addbot 5", "/begin"):
                ann.say(group, command) if command else ann.start_bot(f"j{tables.at(group.id, None).id}")
                await settle(server, sandbox.app)

        room = follow(ann, door(ann), ENTER)
        await settle(server, sandbox.app)

        assert room.title == text("room-mafia")
        assert find(ann, room, text("board-move"))


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TGMAFIA_DATABASE", str(tmp_path / "bot.db"))
    monkeypatch.setenv("TGMAFIA_ACCOUNT_API_ID", "1")
    monkeypatch.setenv("TGMAFIA_ACCOUNT_API_HASH", "0" * 32)
    return Settings(database=tmp_path / "bot.db")


def test_login_keeps_the_session_beside_the_database_for_its_owner_alone(settings, monkeypatch, capsys):
    async def answer(*_, **__):
        return types.User(1, first_name="Spare")

    monkeypatch.setattr(telethon.TelegramClient, "start", answer)
    monkeypatch.setattr(telethon.TelegramClient, "get_me", answer)

    assert main(["login"]) == 0

    assert "Signed in as Spare" in capsys.readouterr().out
    assert session_path(settings).parent == settings.database.parent
    assert sys.platform == "win32" or stat.S_IMODE(session_path(settings).stat().st_mode) == 0o600


def test_login_names_the_missing_setting(settings, monkeypatch, capsys):
    monkeypatch.setenv("TGMAFIA_ACCOUNT_API_HASH", "")

    assert main(["login"]) == 2

    assert "TGMAFIA_ACCOUNT_API_HASH" in capsys.readouterr().err
