"""The bot as a process of its own, against a local Bot API server."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager

from tgmafia.sandbox.launch import UNLIMITED


def environment(**settings):
    """This machine's, without any setting of a real bot."""
    own = {name: value for name, value in os.environ.items() if not name.upper().startswith("TGMAFIA_")}
    return own | {f"TGMAFIA_{name.upper()}": str(value) for name, value in settings.items()}


@asynccontextmanager
async def bot_process(server, folder, *, command=(sys.executable, "-m", "tgmafia"), **settings):
    """Runs until the block ends, and is then killed with SIGKILL."""
    settings = {"bot_token": server.token, "api_url": server.url, "database": folder / "bot.db"} | UNLIMITED | settings
    polls = len(server.calls_to("getUpdates"))
    process = await asyncio.create_subprocess_exec(*command, "run", cwd=folder, env=environment(**settings))
    try:
        await server.until(lambda: len(server.calls_to("getUpdates")) > polls, within=60)
        yield process
    finally:
        process.kill()
        await process.wait()
