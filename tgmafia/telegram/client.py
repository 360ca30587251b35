"""The connection to the Bot API."""

import asyncio
import logging

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramEntityTooLarge,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)
from aiogram.types import User
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

from tgmafia.errors import StartupError
from tgmafia.settings import Settings

PASSING_FAILURES = (TelegramNetworkError, TelegramServerError, TelegramRetryAfter, ClientDecodeError)
"""The same call may well succeed later."""

BAD_TOKEN = "Telegram does not accept TGMAFIA_BOT_TOKEN. Copy the token from @BotFather again."

log = logging.getLogger(__name__)


def make_bot(settings: Settings) -> Bot:
    session = AiohttpSession(api=TelegramAPIServer.from_base(settings.api_url), proxy=settings.proxy, timeout=30)
    return Bot(settings.require_token(), session=session)


async def identify(bot: Bot) -> User:
    """Ask who we are, waiting for the network if it is not up yet."""
    attempt = 0
    while True:
        try:
            return await bot.me()
        except (TelegramUnauthorizedError, TelegramNotFound) as error:
            raise StartupError(BAD_TOKEN) from error
        except Exception as error:
            if not attempt:
                log.warning(
                    "Cannot reach the Bot API (%s). Check TGMAFIA_API_URL and TGMAFIA_PROXY. Still trying.",
                    describe(error),
                )
            await asyncio.sleep(retry_delay(error, attempt))
            attempt += 1


def is_passing(error: BaseException) -> bool:
    if isinstance(error, TelegramEntityTooLarge):
        return False
    # aiogram lets a proxy's own errors through as they are.
    return isinstance(error, (*PASSING_FAILURES, ProxyError, ProxyConnectionError, ProxyTimeoutError))


def retry_delay(error: BaseException, attempt: int) -> float:
    return error.retry_after if isinstance(error, TelegramRetryAfter) else min(0.25 * 2 ** min(attempt, 8), 15.0)


def says(error: TelegramAPIError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def describe(error: BaseException) -> str:
    """One line for the log. A network error's text can hold the URL, and with it the token."""
    if isinstance(error, TelegramAPIError) and not isinstance(error, TelegramNetworkError):
        return error.message.partition("\n")[0]
    return type(error).__name__
