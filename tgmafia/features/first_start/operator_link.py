"""A link that makes whoever opens it first the bot's operator."""

import asyncio
import secrets

from aiogram import F, Router
from aiogram.filters import CommandStart

from tgmafia.hosting.denied import Denied
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.keyboards import Button
from tgmafia.telegram.request import Request
from tgmafia.telegram.rights import add_to_group_link
from tgmafia.telegram.runtime import Runtime

_PREFIX = "operator-"


class OperatorLink:
    def __init__(self) -> None:
        self._code = secrets.token_hex(16)
        self._opener: tuple[int, str] | None = None
        self._opened = asyncio.Event()

    def feature(self, _: Runtime) -> Feature:
        router = Router(name="operator_link")
        router.message(F.chat.type == "private", CommandStart(magic=F.args == _PREFIX + self._code))(self._open)
        return Feature([router])

    def url(self, runtime: Runtime) -> str:
        return runtime.start_link(_PREFIX + self._code)

    async def opener(self) -> tuple[int, str]:
        """Waits for his id and name."""
        while self._opener is None:
            await self._opened.wait()
        return self._opener

    async def _open(self, _: object, request: Request) -> None:
        self._opener = self._opener or (request.user_id, request.name)
        if self._opener[0] != request.user_id:
            raise Denied("denied-operator-link-used")
        add = Button(request.words.plain("button-add-to-group"), url=add_to_group_link(request.runtime.username))
        request.reply(request.words("operator-welcome"), [[add]])
        request.transaction.after_commit(self._opened.set)
