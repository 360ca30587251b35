"""A message in a group for one member's eyes. It may never arrive, so it is never the only copy of anything."""

from contextlib import suppress

from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import EditEphemeralMessageText
from aiogram.types import EphemeralMessageParameters
from msgspec.structs import replace

from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.delivery import deliver, inline_markup, send_method
from tgmafia.telegram.sending.paging import paginate

# Longer edits were reported to fail.
_LONGEST_EDIT = 1024


async def deliver_alone(context: RenderContext, chat_id: int, message: Outgoing, user: int) -> None:
    """Where Telegram does not allow it, a reply goes in private or, failing that, to the whole group."""
    runtime = context.runtime
    if await runtime.ephemeral.is_allowed(chat_id):
        try:
            if not await _edit(context, chat_id, message, user):
                await _send(context, chat_id, message, user)
            return
        except TelegramBadRequest:
            runtime.ephemeral.note_refusal(chat_id)
    if (await runtime.people.profile(user)).reachable:
        context.post(to_chat(user), message.for_private_chat(context.words), rank=Rank.REPLY)
    elif not message.secret:
        await deliver(context, chat_id, replace(message, only_for=None, edits=None))


async def _edit(context: RenderContext, chat_id: int, message: Outgoing, user: int) -> bool:
    if message.edits and len(message.text) <= _LONGEST_EDIT:
        fields = {"chat_id": chat_id, "receiver_user_id": user, "ephemeral_message_id": message.edits}
        content = {"text": message.text, "parse_mode": "HTML", "reply_markup": inline_markup(message.keyboard)}
        # It may have vanished.
        with suppress(TelegramBadRequest):
            await context.call(EditEphemeralMessageText.model_validate(fields | content))
            return True
    return False


async def _send(context: RenderContext, chat_id: int, message: Outgoing, user: int) -> None:
    *others, last = paginate(message.text)
    for text, rows in [*((text, []) for text in others), (last, message.keyboard)]:
        method = send_method(context, chat_id, message, text, rows)
        method.ephemeral_message_parameters = EphemeralMessageParameters(receiver_user_id=user)
        await context.call(method)
