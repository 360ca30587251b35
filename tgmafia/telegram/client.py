"""The connection to the Bot API."""

import asyncio
import logging
from typing import TypeVar

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)
from aiogram.methods import GetChatMember, GetMe, Response, TelegramMethod
from aiogram.types import User
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

from tgmafia.errors import StartupError
from tgmafia.settings import Settings
from tgmafia.telegram.session import Session, UnreadableResult

TRANSIENT_FAILURES = (TelegramNetworkError, TelegramServerError, TelegramRetryAfter, ClientDecodeError)
"""The same call may well succeed later."""

BAD_TOKEN = "Telegram does not accept TGMAFIA_BOT_TOKEN. Copy the token from @BotFather again."

# Seconds before each further look at a member.
_SECOND_LOOKS = (0.1, 0.4)

T = TypeVar("T")

log = logging.getLogger(__name__)


def make_bot(settings: Settings) -> Bot:
    session = Session(api=TelegramAPIServer.from_base(settings.api_url), proxy=settings.proxy, timeout=30)
    session.middleware(_settle_refusals)
    return Bot(settings.require_token(), session=session)


async def _settle_refusals(
    make_request: NextRequestMiddlewareType[T], bot: Bot, method: TelegramMethod[T]
) -> Response[T]:
    """Lets every caller take a `TelegramBadRequest` for a lasting no, and expect no other kind."""
    try:
        for pause in _SECOND_LOOKS:
            try:
                return await make_request(bot, method)
            except TelegramBadRequest as error:
                # Now and then Telegram says this of a member who is there.
                if not (isinstance(method, GetChatMember) and says(error, "participant_id_invalid")):
                    raise
            await asyncio.sleep(pause)
        return await make_request(bot, method)
    except TelegramNotFound as error:
        if isinstance(method, GetMe):
            raise
        # The token has passed, so it is the method that this server lacks.
        raise TelegramBadRequest(method, f"{error.message}: {method.__api_method__}") from error


async def identify(bot: Bot) -> User:
    """Ask who we are, waiting for the network if it is not up yet."""
    attempt = 0
    while True:
        try:
            return await bot.me()
        except (TelegramUnauthorizedError, TelegramNotFound) as error:
            raise StartupError(BAD_TOKEN) from error
        except UnreadableResult as error:
            raise StartupError(f"{describe(error)}. Check TGMAFIA_API_URL.") from error
        except Exception as error:
            if not attempt:
                log.warning(
                    "Cannot reach the Bot API (%s). Check TGMAFIA_API_URL and TGMAFIA_PROXY. Still trying.",
                    describe(error),
                )
            await asyncio.sleep(retry_delay(error, attempt))
            attempt += 1


def is_transient(error: BaseException) -> bool:
    if isinstance(error, TelegramEntityTooLarge):
        return False
    # aiogram lets a proxy's own errors through as they are.
    return isinstance(error, (*TRANSIENT_FAILURES, ProxyError, ProxyConnectionError, ProxyTimeoutError))


def retry_delay(error: BaseException, attempt: int) -> float:
    return error.retry_after if isinstance(error, TelegramRetryAfter) else min(0.25 * 2 ** min(attempt, 8), 15.0)


def says(error: TelegramAPIError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def describe(error: BaseException) -> str:
    """One line for the log. A network error's text can hold the URL, and with it the token."""
    if isinstance(error, TelegramAPIError) and not isinstance(error, TelegramNetworkError):
        return error.message.partition("\n")[0]
    return type(error).__name__
