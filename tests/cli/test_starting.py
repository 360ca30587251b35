import asyncio
import socket
import sqlite3
from unittest.mock import AsyncMock

import pytest
from aiohttp import web

from tests.cli.tools import database_of, move_clock_until, run_sql, webhook_settings
from tgmafia.app import running_bot
from tgmafia.clock import Clock
from tgmafia.errors import StartupError
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer
from tgmafia.sandbox.botapi import webhook as local_webhook
from tgmafia.settings import Settings
from tgmafia.storage import Database, connecting


@pytest.fixture
async def server():
    async with BotApiServer(Clock(), limits=NO_LIMITS) as server:
        yield server


@pytest.fixture
def refusal(command, point_at):
    """The one line with which `tgmafia run` gives up."""

    async def refusal(server, **settings):
        point_at(server, **settings)
        status, out, err = await command("run")
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert server.token not in err
        return err

    return refusal


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"bot_token": ""}, "TGMAFIA_BOT_TOKEN is not set"),
        ({"bot_token": "my token"}, "TGMAFIA_BOT_TOKEN is not valid"),
        ({"bot_token": "1:wrong"}, "Telegram does not accept TGMAFIA_BOT_TOKEN"),
        ({"rate_group": "many"}, "TGMAFIA_RATE_GROUP is not valid"),
        ({"default_pack": "chess"}, "TGMAFIA_DEFAULT_PACK is not installed"),
    ],
)
async def test_a_bad_setting_is_one_line(server, refusal, settings, message):
    assert message in await refusal(server, **settings)


async def test_an_old_sqlite_is_one_line_at_the_start_and_from_the_doctor(server, refusal, command, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs SQLite 3.35 or newer" in await refusal(server)
    status, out, _ = await command("doctor")
    assert status == 1
    assert out.splitlines()[-1].split()[:5] == ["PROBLEM", "sqlite", "tgmafia", "needs", "SQLite"]


async def test_an_sqlite_without_json_is_one_line(server, refusal, monkeypatch):
    class WithoutJson(sqlite3.Connection):
        def execute(self, sql):
            return super().execute(sql.replace("json", "absent"))

    monkeypatch.setattr(sqlite3, "connect", WithoutJson)
    assert "JSON functions, and this Python's lacks them" in await refusal(server)


async def test_a_database_that_cannot_be_written_is_one_line(server, refusal, tmp_path):
    (tmp_path / "notes").write_text("This is no database, and no folder either.")
    for path in (tmp_path / "notes" / "bot.db", tmp_path / "notes"):
        assert "cannot use the database" in await refusal(server, database=path)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("INSERT INTO meta VALUES ('bot_id', '55')", "belongs to the bot 55"),
        ("PRAGMA user_version = 9999", "written by a newer tgmafia"),
        ("PRAGMA user_version = 0", "belongs to another program"),
    ],
)
async def test_a_database_that_is_not_ours_is_one_line(server, refusal, tmp_path, script, message):
    async with Database.open(tmp_path / "bot.db"):
        pass
    run_sql(tmp_path / "bot.db", script)
    assert message in await refusal(server)


@pytest.mark.parametrize("subject", ["metrics", "webhook"])
async def test_a_port_in_use_is_one_line(server, refusal, subject):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = await refusal(server, **webhook_settings() | {f"{subject}_port": port})
    assert f"cannot listen on 127.0.0.1:{port} (address already in use)" in line
    assert f"TGMAFIA_{subject.upper()}_PORT" in line


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (socket.gaierror(8, "nodename nor servname provided"), "this machine has no such address"),
        (OSError(10048, "error while attempting to bind on address ('::1', 80): only one usage"), "only one usage"),
    ],
    ids=["macOS", "Windows"],
)
async def test_another_systems_refusal_to_listen_is_put_in_words(server, refusal, monkeypatch, error, reason):
    monkeypatch.setattr(web.TCPSite, "start", AsyncMock(side_effect=error))
    assert f"({reason})" in await refusal(server, metrics_port=0)


async def test_a_commit_reaches_the_disk_on_macos_too(tmp_path):
    async with connecting.for_writing(tmp_path / "bot.db") as connection:
        assert await connection.execute_fetchall("PRAGMA fullfsync") == [(1,)]


async def test_a_webhook_that_telegram_refuses_is_one_line(server, refusal, monkeypatch):
    monkeypatch.setattr(local_webhook, "is_loopback", lambda _: False)
    assert "does not accept TGMAFIA_WEBHOOK_URL (Bad Request: bad webhook" in await refusal(
        server, **webhook_settings()
    )


async def test_a_second_copy_on_the_same_database_is_one_line_under_any_name(club, refusal, tmp_path):
    (tmp_path / "link.db").symlink_to(database_of(club))
    for path in (database_of(club), tmp_path / "link.db"):
        assert "another copy of the bot is already running" in await refusal(club.server, database=path)


async def test_a_second_copy_with_the_same_token_leaves_with_one_line(club, refusal):
    await club.wait(60)
    assert "already running with the same token" in await refusal(club.server)
    await club.say(club.owner, "/newgame")
    assert club.table


@pytest.mark.parametrize(
    ("first", "second"), [(webhook_settings, dict), (dict, webhook_settings), (webhook_settings,) * 2]
)
async def test_the_newcomer_also_leaves_where_a_webhook_is_involved(open_club, tmp_path, first, second):
    club = await open_club(people=1, **first())
    await club.wait(60)
    settings = Settings(bot_token=club.server.token, api_url=club.server.url, database=tmp_path / "b.db", **second())

    async with running_bot(settings, club.clock) as newcomer:
        life = asyncio.create_task(newcomer.run())
        await move_clock_until(club.clock, life.done, step=0.1)
    with pytest.raises(StartupError, match="same token"):
        await life

    club.owner.say(club.group, "/newgame")
    await move_clock_until(club.clock, lambda: club.table)
    assert not any(task.done() and task.exception() for task in club.app.tasks)
