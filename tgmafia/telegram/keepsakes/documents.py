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
from tgmafia.hosting.posts import GROUP, Post, to_chat
from tgmafia.storage import outbox
from tgmafia.storage.outbox import SentPage
from tgmafia.telegram.keepsakes.pictures import UPLOADS
from tgmafia.telegram.keepsakes.records import finished_table, history_of
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.visit import Visit


class Document(StrEnum):
    """Named by the file's extension."""

    CHRONICLE = "html"
    GAME_FILE = "yaml"


class DocumentTap(CallbackData, prefix="keep"):
    game: str
    document: Document


class DocumentPost(Post, frozen=True, tag="DocumentPost"):
    document: Document = field(name="document")
    asker: int = field(name="asker")


async def ask_for_document(_: object, visit: Visit, callback_data: DocumentTap) -> None:
    table, document = await finished_table(visit, callback_data.game), callback_data.document
    group, post = f"{UPLOADS}:{GROUP}", DocumentPost(document, visit.user_id)
    if not await outbox.sent_pages(visit.venue.db, (table.id, group, document)):
        visit.venue.outbox.post(visit.work, table.id, group, post, document.value)
        visit.toast(visit.words.plain("keepsake-coming"))
    elif visit.profile.reachable:
        visit.venue.outbox.post(visit.work, table.id, f"{UPLOADS}:{to_chat(visit.user_id)}", post)
        visit.toast(visit.words.plain("keepsake-in-private"))
    else:
        visit.toast(visit.words.plain("keepsake-already-here"), alert=True)


async def send_document(parcel: Parcel, post: DocumentPost) -> None:
    table, address = parcel.table, parcel.address
    if parcel.pages or address.chat_id is None:
        return
    write = as_html if post.document is Document.CHRONICLE else as_game_file
    text = await asyncio.to_thread(write, await history_of(parcel.services.venue, table), address.language)
    ended = datetime.fromtimestamp(table.ended_at or 0, ZoneInfo(table.settings.time_zone))
    method = SendDocument(
        chat_id=address.chat_id,
        message_thread_id=address.topic,
        document=BufferedInputFile(text.encode(), f"{table.pack}-{ended:%Y-%m-%d-%H%M}.{post.document}"),
        caption=parcel.words(f"keepsake-caption-{post.document}"),
        parse_mode="HTML",
        disable_notification=True,
    )
    try:
        sent = await parcel.call(method)
    except TelegramBadRequest:
        if address.chat_id == post.asker:
            raise
        # The group may forbid files, or the game's topic may be gone.
        parcel.services.venue.outbox.post(parcel.work, table.id, f"{UPLOADS}:{to_chat(post.asker)}", post)
        return
    parcel.pages.append(SentPage(sent.chat.id, sent.message_id, ""))
