import asyncio
import io
import os
import re
import stat
import sys

import pytest

from tests.bot.finding import button_on
from tests.bot.texts import text
from tgmafia.cli import init
from tgmafia.clock import Clock
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer
from tgmafia.settings import ENV_FILE, load_settings
from tgmafia.storage import Database


@pytest.fixture
async def server(point_at, monkeypatch):
    async with BotApiServer(Clock(), limits=NO_LIMITS) as server:
        point_at(server)
        monkeypatch.delenv("TGMAFIA_BOT_TOKEN")
        yield server


@pytest.fixture
def set_up(command, monkeypatch):
    """Types these lines, and has each of these people open the operator's link. Returns the status and the output."""

    async def set_up(*typed, openers=(), flags=()):
        shown = io.StringIO()
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        monkeypatch.setattr(init, "print", lambda line: shown.write(f"{line}\n"), raising=False)
        monkeypatch.setattr(init, "MINUTES_FOR_THE_LINK", 1 if openers else 0)
        running = asyncio.create_task(command("init", *flags))
        while not (running.done() or (link := re.search(r"\S+start=operator\S+", shown.getvalue()))):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        for person in openers:
            person.open_link(link[0])
        status, _, err = await running
        return status, shown.getvalue() + err

    return set_up


async def test_a_newcomer_goes_from_a_token_to_a_group(server, set_up):
    ann, bo = server.add_person("Ann"), server.add_person("Bo", language_code="ru")

    status, out = await set_up("my bot", "1:wrong", f"Use this token: «{server.token}».\u200e", openers=[ann, bo])

    assert status == 0
    assert all(text(key).is_in(out) for key in ("init-token-malformed", "init-token-refused"))
    assert server.token not in out
    settings = load_settings()
    assert (settings.require_token(), settings.operators) == (server.token, (ann.id,))
    assert stat.S_IMODE(ENV_FILE.stat().st_mode) == 0o600
    assert str(settings.database) in out
    assert server.world.descriptions["description", "ru"] == text("bot-description", language="ru")
    assert server.world.descriptions["short_description", ""] == text("bot-about")
    assert server.world.descriptions["description", "en"] == ""
    assert server.calls_to("setMyCommands")
    assert not text("operator-welcome", language="ru").is_in(bo.private.messages[-1].text)

    link = re.search(r"\S+startgroup=\S+", out)[0]
    assert button_on(ann.private.messages[-1], text("button-add-to-group")).url == link
    group = ann.create_group("Friday", [], bot=None)
    ann.open_link(link, group=group)
    assert all(group.member(server.bot).may(right) for right in server.world.default_rights)
    assert {"can_pin_messages", "can_delete_messages", "can_restrict_members"} <= server.world.default_rights


async def test_a_chosen_language_is_spoken_and_saved(server, set_up):
    status, _ = await set_up(server.token, flags=["--lang", "xx"])
    assert (status, ENV_FILE.exists()) == (2, False)

    status, out = await set_up(server.token, flags=["--lang", "RU"])
    assert (status, load_settings().language) == (0, "ru")
    assert text("init-presented", language="ru").is_in(out)


async def test_a_second_run_keeps_the_token_the_operators_and_every_other_line(server, set_up):
    own = "# Моё\r\nTGMAFIA_KEEP_DAYS=5\r\n"
    ENV_FILE.write_text(f"tgmafia_operators=7\r\n{own}TGMAFIA_BOT_TOKEN='{server.token}'", "utf-16", newline="")
    ann = server.add_person("Ann")

    await set_up("", openers=[ann])

    settings = load_settings()
    assert (settings.require_token(), settings.operators, settings.keep_days) == (server.token, (7, ann.id), 5)
    assert "# Моё\n" in ENV_FILE.read_text("utf-8")


async def test_a_bad_token_in_the_file_is_replaced_and_the_link_may_go_unused(server, set_up):
    ENV_FILE.write_text("TGMAFIA_BOT_TOKEN=paste it here")

    status, out = await set_up(server.token)

    assert status == 0
    assert text("init-no-operator").is_in(out)
    assert (load_settings().require_token(), load_settings().operators) == (server.token, ())


async def test_nothing_is_written_without_a_token_that_works(server, set_up):
    assert (await set_up("1:wrong"))[0] == 2
    server.faults.add("server_error", "getMe")
    status, out = await set_up(server.token)
    assert status == 2
    assert "cannot reach Telegram" in out
    assert not ENV_FILE.exists()


async def test_the_token_that_the_database_needs_is_not_replaced_by_another_bots(server, set_up):
    ENV_FILE.write_text("TGMAFIA_BOT_TOKEN=7:older")
    async with Database.open(load_settings().database) as db:
        await db.claim(7)

    status, out = await set_up(server.token)

    assert (status, load_settings().require_token()) == (2, "7:older")
    assert "belongs to the bot 7" in out


async def test_what_the_environment_sets_is_respected_and_pointed_out(server, set_up, environment):
    environment(bot_token=server.token, operators=7)
    ann = server.add_person("Ann")

    _, out = await set_up(openers=[ann])

    assert text("init-operators-overridden", ids=f"7,{ann.id}").is_in(out)
    assert server.token not in ENV_FILE.read_text()


@pytest.mark.parametrize(("typed", "commands"), [("\n", ["sandbox"]), ("yes\n2\n", ["init", "run"]), ("", ["sandbox"])])
async def test_a_terminal_with_no_token_is_offered_the_set_up(environment, command, monkeypatch, typed, commands):
    ran = []
    monkeypatch.setattr("tgmafia.cli.default._run", lambda name: ran.append(name) or 0)
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    await command()
    assert ran == commands


@pytest.mark.parametrize("name", [".env.txt", "env.txt"])
async def test_a_file_that_an_editor_has_named_txt_is_pointed_out(environment, command, tmp_path, caplog, name):
    (tmp_path / name).write_text("TGMAFIA_BOT_TOKEN=1:a")
    assert (await command("run"))[0] == 2
    assert f"{name} is not read" in caplog.text


@pytest.mark.parametrize(("saved_at", "is_pointed_out"), [(1000, False), (3000, True)])
def test_changes_saved_as_txt_beside_a_working_file_are_pointed_out(environment, caplog, saved_at, is_pointed_out):
    for file, at in ((ENV_FILE, 2000), (ENV_FILE.with_name(".env.txt"), saved_at)):
        file.write_text("TGMAFIA_BOT_TOKEN=1:a")
        os.utime(file, (at, at))
    load_settings()
    assert (".env.txt is not read" in caplog.text) == is_pointed_out
