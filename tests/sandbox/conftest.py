import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from tgmafia.clock import Clock
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer


@pytest.fixture
async def server():
    async with BotApiServer(Clock(), limits=NO_LIMITS) as server:
        yield server


@pytest.fixture(scope="session")
def session():
    """Shared, because each new one spends tens of milliseconds on loading certificates."""
    return AiohttpSession()


@pytest.fixture
async def bot(server, session):
    session.api = TelegramAPIServer.from_base(server.url)
    yield Bot(server.token, session=session, default=DefaultBotProperties(parse_mode="HTML"))
    # AiohttpSession.close() would also sleep for a quarter of a second.
    await (await session.create_session()).close()


@pytest.fixture
def ann(server):
    return server.add_person("Ann", username="ann")


@pytest.fixture
def bo(server):
    return server.add_person("Bo", language_code="ru")


@pytest.fixture
def group(server, ann, bo):
    """Ann's supergroup, with Bo as a member and the bot as an administrator."""
    chat = ann.create_group("Friday", [bo])
    server.updates.drop_pending()
    return chat


@pytest.fixture
def fetch(bot):
    """Fetch and confirm the waiting updates."""

    async def fetch(**options):
        updates = await bot.get_updates(**options)
        if updates:
            await bot.get_updates(offset=max(update.update_id for update in updates) + 1)
        return updates

    return fetch
