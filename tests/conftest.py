import functools
import gc
import logging
import ssl

import pytest

pytest_plugins = ["tests.cli.fixtures"]


def pytest_configure():
    gc.set_threshold(20_000, 20, 20)


def pytest_collection_finish():
    """aiogram's models are a few hundred thousand objects, which every full collection would walk again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def no_faulty_texts(caplog):
    """A missing or faulty text is only logged, so that no game is held up by one. Here it fails the test."""
    yield
    faults = [r.getMessage() for r in caplog.get_records("call") if r.name == "tgmafia.texts.catalogue"]
    assert faults == []


@pytest.fixture(scope="session")
def quick_sessions():
    """aiogram reloads the certificates for each session, and sleeps when it closes one. Loopback needs neither."""
    from aiogram.client.session.aiohttp import AiohttpSession

    async def close(self):
        if self._session:
            await self._session.close()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ssl, "create_default_context", functools.cache(ssl.create_default_context))
        patch.setattr(AiohttpSession, "close", close)
        yield


@pytest.fixture
def only_listed_fields():
    from tests.telegram.unlisted import watch_unlisted_fields

    read = watch_unlisted_fields()
    read.clear()
    yield
    assert not read, "these are never decoded: add them to tgmafia/telegram/fields.py"


@pytest.fixture
async def open_club(tmp_path, caplog, quick_sessions, only_listed_fields):
    """Starts a bot and its Bot API server. The test fails if the bot logs an error or sends what Telegram rejects."""
    from tests.bot.club import Club

    caplog.set_level(logging.DEBUG, "tgmafia")
    clubs = []

    async def open_club(**options):
        clubs.append(Club(tmp_path / f"club{len(clubs)}", **options))
        await clubs[-1].open()
        return clubs[-1]

    yield open_club
    for club in clubs:
        await club.close()
    if not any(club.expects_errors for club in clubs):
        records = caplog.get_records("call")
        assert [r.getMessage() for r in records if r.levelno >= logging.ERROR or "could not be handled" in r.msg] == []
    assert [call.error for club in clubs for call in club.malformed_calls()] == []


@pytest.fixture
async def club(open_club):
    return await open_club()


@pytest.fixture
def seat_roles(monkeypatch):
    """Fixes the next deals: `seat_roles("don doctor citizen citizen")`."""

    def seat_roles(roles):
        monkeypatch.setattr("tgmafia.hosting.play.dealing.deal", lambda *_: roles.split())

    return seat_roles
