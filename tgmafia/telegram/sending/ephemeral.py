"""A message in a group for one member's eyes. It may never arrive, so it is for replies that can be asked for again."""

from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import GetChatMember
from aiogram.types import EphemeralMessageParameters
from cachetools import TTLCache
from msgspec.structs import replace

from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.delivery import deliver, send_method
from tgmafia.telegram.sending.paging import paginate

_GROUPS_KEPT, _SECONDS_KEPT = 5000, 300
# An older server ignores the parameter and shows the message to everyone. This right came in the same version.
_SIGN_OF_SUPPORT = "can_send_welcome_messages"


class _OwnStanding(GetChatMember):
    __returning__ = dict  # type: ignore[assignment]


class Ephemerals:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._allowed: TTLCache[int, bool] = TTLCache(_GROUPS_KEPT, _SECONDS_KEPT, runtime.clock.now)

    async def deliver(self, context: RenderContext, chat_id: int, message: Outgoing, user: int) -> None:
        """Where Telegram does not allow it, the message goes in private or, failing that, to the whole group."""
        try:
            if await self._is_allowed(chat_id):
                await _send(context, chat_id, message, user)
                return
        except TelegramBadRequest:
            self._allowed[chat_id] = False
        if (await self._runtime.people.profile(user)).reachable:
            context.post(to_chat(user), message.for_private_chat(context.words), rank=Rank.REPLY)
        else:
            await deliver(context, chat_id, replace(message, only_for=None))

    async def _is_allowed(self, chat_id: int) -> bool:
        """Only an admin bot may send one whenever it likes."""
        if (allowed := self._allowed.get(chat_id)) is None:
            standing: object = await self._runtime.bot(_OwnStanding(chat_id=chat_id, user_id=self._runtime.bot.id))
            allowed = self._allowed[chat_id] = isinstance(standing, dict) and _SIGN_OF_SUPPORT in standing
        return allowed


async def _send(context: RenderContext, chat_id: int, message: Outgoing, user: int) -> None:
    *others, last = paginate(message.text)
    for text, rows in [*((text, []) for text in others), (last, message.keyboard)]:
        method = send_method(context, chat_id, message, text, rows)
        method.ephemeral_message_parameters = EphemeralMessageParameters(receiver_user_id=user)
        await context.call(method)
