"""The baseline: aiogram with no storage and no game, which makes the calls that tgmafia made after the same taps.

Each line of the script is for one tap, and lists calls as [method, parameters].
"""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from aiogram import Bot, Dispatcher, methods
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import CallbackQuery, Message, Update

# Otherwise pydantic builds these anew after garbage collections, which would make the baseline easier to beat.
KEPT_ALIVE = [methods.Response[kind] for kind in (bool, Message, Message | bool, list[Update])]  # type: ignore[valid-type]


async def on_tap(_: CallbackQuery, bot: Bot, script: TextIO) -> None:
    for name, parameters in json.loads(script.readline()):
        with suppress(TelegramBadRequest):
            await bot(getattr(methods, name[0].upper() + name[1:])(**parameters))


def main(url: str, token: str, script: str) -> None:
    dispatcher = Dispatcher(disable_fsm=True)
    dispatcher.callback_query.register(on_tap)
    bot = Bot(token, session=AiohttpSession(api=TelegramAPIServer.from_base(url)))
    with Path(script).open(encoding="utf-8") as lines:
        asyncio.run(dispatcher.start_polling(bot, script=lines))


if __name__ == "__main__":
    main(*sys.argv[1:])
