"""The chronicle and the game file. The group gets each once, and whoever asks after that gets a copy in private."""

import asyncio
from datetime import datetime
from enum import StrEnum
from zoneinfo import ZoneInfo

from aiogram.exceptions import TelegramBadRequest
from aiogram.filters.callback_data import CallbackData
from aiogram.methods import SendDocument
from aiogram.types import BufferedInputFile
from msgspec import field

from tgmafia.chronicle import as_game_file, as_html
from tgmafia.features.postgame.access import finished_table
from tgmafia.features.postgame.records import history_of
from tgmafia.hosting.outbox.items import Job, Rank
from tgmafia.hosting.outbox.recipients import GROUP, to_chat, to_uploads
from tgmafia.storage import outbox
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext


class Document(StrEnum):
    """Named by the file's extension."""

    CHRONICLE = "html"
    GAME_FILE = "yaml"


class DocumentTap(CallbackData, prefix="keep"):
    game: str
    document: Document


class SendDocumentJob(Job, frozen=True, tag="DocumentPost"):
    document: Document = field(name="document")
    asker: int = field(name="asker")


async def ask_for_document(_: object, request: Request, callback_data: DocumentTap) -> None:
    table, document = await finished_table(request, callback_data.game), callback_data.document
    group, item = to_uploads(GROUP), SendDocumentJob(document, request.user_id)
    if not await outbox.sent_pages(request.runtime.db, (table.id, group, document)):
        request.runtime.outbox.post(request.transaction, table.id, group, item, document.value, rank=Rank.REPLY)
        request.toast(request.words.plain("postgame-coming"))
    elif request.profile.reachable:
        request.runtime.outbox.post(
            request.transaction, table.id, to_uploads(to_chat(request.user_id)), item, rank=Rank.REPLY
        )
        request.toast(request.words.plain("postgame-in-private"))
    else:
        request.toast(request.words.plain("postgame-already-here"), alert=True)


async def send_document(context: RenderContext, item: SendDocumentJob) -> None:
    table, address = context.table, context.address
    if context.pages or address.chat_id is None:
        return
    write = as_html if item.document is Document.CHRONICLE else as_game_file
    text = await asyncio.to_thread(write, await history_of(context.runtime, table), address.language)
    ended = datetime.fromtimestamp(table.ended_at or 0, ZoneInfo(table.settings.time_zone))
    method = SendDocument(
        chat_id=address.chat_id,
        message_thread_id=address.topic,
        document=BufferedInputFile(text.encode(), f"{table.pack}-{ended:%Y-%m-%d-%H%M}.{item.document}"),
        caption=context.words(f"postgame-caption-{item.document}"),
        parse_mode="HTML",
        disable_notification=True,
    )
    try:
        sent = await context.call(method)
    except TelegramBadRequest:
        if address.chat_id == item.asker:
            raise
        # The group may forbid files, or the game's topic may be gone.
        context.post(to_uploads(to_chat(item.asker)), item, rank=Rank.REPLY)
        return
    context.note_sent(sent)
