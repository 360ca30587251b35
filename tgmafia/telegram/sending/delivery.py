"""Makes an item's messages show what they should, by sending, editing and pinning as little as will do."""

import logging
from hashlib import blake2b

import msgspec
from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import DeleteMessage, PinChatMessage, UnpinChatMessage
from aiogram.types import ReplyParameters
from msgspec.structs import replace

from tgmafia.storage.outbox import SentPage
from tgmafia.telegram.client import says
from tgmafia.telegram.keyboards import Keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.methods import Edit, Send
from tgmafia.telegram.sending.paging import paginate
from tgmafia.telegram.session import PlainData

_NO_PREVIEW = PlainData(is_disabled=True)

log = logging.getLogger(__name__)


async def deliver(context: RenderContext, chat_id: int, message: Outgoing) -> None:
    """`context.pages` is kept true after every call, so that a retry repeats nothing."""
    pages = context.pages
    if message.edits:
        pages[:] = [SentPage(chat_id, message.edits, "")]
    texts = paginate(message.text)
    for number, text in enumerate(texts):
        rows = message.keyboard if number == len(texts) - 1 else []
        digest = blake2b(msgspec.json.encode((str(text), rows)), digest_size=8).hexdigest()
        if number < len(pages) and (pages[number].digest == digest or await _edit(context, pages[number], text, rows)):
            pages[number] = replace(pages[number], digest=digest)
        else:
            message_id = (await context.call(send_method(context, chat_id, message, text, rows))).message_id
            pages[number : number + 1] = [SentPage(chat_id, message_id, digest)]
    await discard(context, keep=len(texts))
    if pages[0].pinned != message.pinned:
        await _set_pin(context, pages[0], message.pinned)
        pages[0] = replace(pages[0], pinned=message.pinned)


async def discard(context: RenderContext, keep: int = 0) -> None:
    while len(context.pages) > keep:
        page = context.pages[-1]
        try:
            await context.runtime.bot(DeleteMessage(chat_id=page.chat_id, message_id=page.message_id))
        except TelegramBadRequest as error:
            log.debug("An old message stays in chat %s: %s", page.chat_id, error.message)
            if page.pinned:
                await _set_pin(context, page, pinned=False)
        context.pages.pop()


def send_method(context: RenderContext, chat_id: int, message: Outgoing, text: str, rows: Keyboard) -> Send:
    reply = ReplyParameters(message_id=message.reply_to, allow_sending_without_reply=True) if message.reply_to else None
    # In a subclass, mypy takes aiogram's deprecated fields for required ones.
    return Send(  # type: ignore[call-arg]
        chat_id=chat_id,
        message_thread_id=message.topic or context.address.topic,
        text=text,
        parse_mode="HTML",
        link_preview_options=_NO_PREVIEW,
        protect_content=message.secret or None,
        disable_notification=message.silent or None,
        reply_parameters=reply,
        reply_markup=inline_markup(rows) or message.reply_keyboard,
    )


async def _edit(context: RenderContext, page: SentPage, text: str, rows: Keyboard) -> bool:
    """False if the message is gone."""
    method = Edit(  # type: ignore[call-arg]
        chat_id=page.chat_id,
        message_id=page.message_id,
        text=text,
        parse_mode="HTML",
        link_preview_options=_NO_PREVIEW,
        reply_markup=inline_markup(rows),
    )
    try:
        await context.call(method)
    except TelegramBadRequest as error:
        if says(error, "message to edit not found", "message_id_invalid", "message can't be edited"):
            return False
        if not says(error, "message is not modified"):
            raise
    return True


async def _set_pin(context: RenderContext, page: SentPage, pinned: bool) -> None:
    try:
        if pinned:
            await context.call(
                PinChatMessage(chat_id=page.chat_id, message_id=page.message_id, disable_notification=True)
            )
        else:
            await context.runtime.bot(UnpinChatMessage(chat_id=page.chat_id, message_id=page.message_id))
    except TelegramBadRequest as error:
        log.info("Chat %s has no pinned status: %s", page.chat_id, error.message)


def inline_markup(rows: Keyboard) -> PlainData | None:
    return PlainData(inline_keyboard=msgspec.to_builtins(rows)) if rows else None
