"""Whether Telegram lets the bot send an ephemeral message in a group."""

from collections.abc import Callable

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import GetChatMember
from cachetools import TTLCache

_GROUPS_KEPT, _SECONDS_KEPT = 5000, 300
# An older server ignores the parameter and shows the message to everyone. This right came in the same version.
_SIGN_OF_SUPPORT = "can_send_welcome_messages"


class _OwnStanding(GetChatMember):
    __returning__ = dict  # type: ignore[assignment]


class EphemeralSupport:
    def __init__(self, bot: Bot, now: Callable[[], float]) -> None:
        self._bot = bot
        self._allowed: TTLCache[int, bool] = TTLCache(_GROUPS_KEPT, _SECONDS_KEPT, now)

    async def is_allowed(self, chat_id: int) -> bool:
        """Only an admin bot may send one whenever it likes."""
        if (allowed := self._allowed.get(chat_id)) is None:
            try:
                standing: object = await self._bot(_OwnStanding(chat_id=chat_id, user_id=self._bot.id))
            except TelegramBadRequest:
                standing = None
            allowed = self._allowed[chat_id] = isinstance(standing, dict) and _SIGN_OF_SUPPORT in standing
        return allowed

    def note_refusal(self, chat_id: int) -> None:
        self._allowed[chat_id] = False
