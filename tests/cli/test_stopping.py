import asyncio
import signal
import sys
import threading
from asyncio.subprocess import PIPE, STDOUT

import aiosqlite
import pytest

from tests.bot.finding import find
from tests.bot.texts import text
from tgmafia import app
from tgmafia.clock import Clock
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer
from tgmafia.storage import Database


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
async def test_sigterm_lets_a_queued_reply_out_and_exits_quietly(point_at):
    async with BotApiServer(Clock(), limits=NO_LIMITS) as server:
        point_at(server)
        ann = server.add_person("Ann")
        flood = server.faults.add("flood", "sendMessage", retry_after=1)
        ann.say(ann.private, "/help")
        bot = await asyncio.create_subprocess_exec(sys.executable, "-m", "tgmafia", "run", stdout=PIPE, stderr=STDOUT)
        try:
            await server.until(lambda: not flood.times, within=90)
            bot.send_signal(signal.SIGTERM)
            output, _ = await asyncio.wait_for(bot.communicate(), 30)
        finally:
            if bot.returncode is None:
                bot.kill()

    assert bot.returncode == 0
    assert find(ann, ann.private, text("help"))
    assert output.decode().splitlines()[-1].endswith("Stopping. Open games go on at the next start.")
    assert b"Traceback" not in output
    assert server.token.encode() not in output


async def test_a_stop_while_the_database_opens_waits_for_its_thread(tmp_path, monkeypatch):
    may_connect, connected, create = threading.Event(), [], aiosqlite.Connection.__init__

    def with_a_slow_thread(connection, connector, **options):
        def slowly():
            may_connect.wait(10)
            connected.append(connector())
            return connected[0]

        create(connection, slowly, **options)

    monkeypatch.setattr(aiosqlite.Connection, "__init__", with_a_slow_thread)
    opening = asyncio.create_task(Database.open(tmp_path / "bot.db").__aenter__())
    await asyncio.sleep(0)
    opening.cancel()
    for _ in range(5):
        await asyncio.sleep(0)
    has_left_early = opening.done()
    may_connect.set()

    with pytest.raises(asyncio.CancelledError):
        await opening
    assert connected
    assert not has_left_early


async def test_a_reply_that_cannot_go_out_in_time_is_sent_after_the_next_start(club, monkeypatch):
    monkeypatch.setattr(app, "GRACE", 0)
    flood = club.server.faults.add("flood", "sendMessage", retry_after=600)
    club.owner.say(club.owner.private, "/help")
    await club.server.until(lambda: not flood.times)

    await club.app.wind_down()
    assert not club.messages(club.owner.private)
    await club.restart()
    assert len(club.all_with(club.owner.private, text("help"))) == 1
