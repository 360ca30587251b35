import asyncio
import os

import pytest

from tgmafia.cli import main


@pytest.fixture
def environment(monkeypatch, tmp_path):
    """An empty folder to work in, with no settings but those that the test gives."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper().startswith("TGMAFIA_"):
            monkeypatch.delenv(name)

    def give(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"TGMAFIA_{name.upper()}", str(value))

    return give


@pytest.fixture
def point_at(environment, tmp_path):
    """Sets the environment for a local server and a temporary database."""

    def point_at(server, **settings):
        environment(**{"api_url": server.url, "bot_token": server.token, "database": tmp_path / "bot.db"} | settings)

    return point_at


@pytest.fixture
def command(capsys, monkeypatch, quick_sessions):
    """Runs the command line in a thread, since the local server needs this loop. Returns status, stdout and stderr."""
    # Only the main thread can take signals.
    monkeypatch.setattr(asyncio.SelectorEventLoop, "add_signal_handler", lambda *_: None)

    async def command(*arguments):
        capsys.readouterr()
        status = await asyncio.to_thread(main, list(map(str, arguments)))
        return status, *capsys.readouterr()

    return command
