"""Draws and sends role cards. They have a queue of their own, so a slow or failing upload holds up no text."""

import asyncio
import logging
from collections import defaultdict
from dataclasses import replace

from aiogram.exceptions import TelegramBadRequest, TelegramRetryAfter
from aiogram.methods import SendPhoto
from aiogram.types import BufferedInputFile, Message
from msgspec import field

from tgmafia.engine import Seat
from tgmafia.features.card_pictures import queries
from tgmafia.features.card_pictures.changes import DrawCardsJob, appearance
from tgmafia.features.game import card_view
from tgmafia.hosting.outbox.items import CardMessage, Job, Rank
from tgmafia.hosting.outbox.recipients import to_seat, to_uploads
from tgmafia.hosting.timing import pace
from tgmafia.pictures import RoleCard, paint
from tgmafia.storage import outbox
from tgmafia.storage.outbox import SentPage
from tgmafia.telegram.client import describe, says
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.addresses import resolve
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import show_name

_MERGE_KEY = "picture"
# Seconds for which a card's text waits for its picture, provided that the sending allowance has room for them.
_QUICK_TRY = 1.5

log = logging.getLogger(__name__)


class SendCardJob(Job, frozen=True, tag="CardPicturePost"):
    seat: Seat = field(name="seat")


class CardUploads:
    """Uploads each card once, and sends it by its file id from then on."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._file_ids: dict[str, str] = {}
        self._uploading: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def load(self) -> None:
        self._file_ids = await queries.file_ids(self._runtime.db)

    async def draw(self, context: RenderContext, item: DrawCardsJob) -> None:
        for seat in item.seats:
            address = await resolve(self._runtime, context.table, to_seat(seat))
            if address and (card := _card(context, seat, address.language)):
                if card.key not in self._file_ids:
                    await paint(card)
                context.post(to_uploads(to_seat(seat)), SendCardJob(seat), _MERGE_KEY, rank=Rank.DECORATION)

    async def card_with_picture(self, context: RenderContext, item: CardMessage) -> Outgoing:
        """Below the card and the picker, a picture would push them off the screen, so it gets a quick try first."""
        if pace.sending_allowance(context.table) * self._runtime.settings.time_scale < _QUICK_TRY:
            return await card_view(context, item)
        key = (context.table.id, to_uploads(context.row.recipient), _MERGE_KEY)
        pages = await outbox.sent_pages(self._runtime.db, key)
        attempt = replace(context, pages=[page for page in pages if page.chat_id == context.address.chat_id])
        try:
            async with asyncio.timeout(_QUICK_TRY):
                await self.send(attempt, SendCardJob(item.seat))
            outbox.save_pages(context.transaction, key, attempt.pages)
        except TelegramRetryAfter:
            raise
        except Exception as error:
            log.debug("A card's picture is left to its own queue: %s", describe(error))
        return await card_view(context, item)

    async def send(self, context: RenderContext, item: SendCardJob) -> None:
        card = _card(context, item.seat, context.address.language)
        if card is None or any(page.digest == card.key for page in context.pages):
            return
        known = self._file_ids.get(card.key)
        try:
            sent = await (_send_card(context, known) if known else self._upload(context, card))
        except TelegramBadRequest as error:
            if not known or not says(error, "file", "media_empty"):
                raise
            sent = await self._upload(context, card, rejected=known)
        context.pages[:] = [SentPage(sent.chat.id, sent.message_id, card.key)]

    async def _upload(self, context: RenderContext, card: RoleCard, rejected: str | None = None) -> Message:
        """Several players may be dealt a new card at once. The first uploads it, and the others get its id."""
        async with self._uploading[card.key]:
            if self._file_ids.get(card.key) == rejected:
                sent = await _send_card(context, BufferedInputFile(await paint(card), "card.jpg"))
                if sent.photo:
                    self._file_ids[card.key] = sent.photo[-1].file_id
                    queries.save_file_id(context.transaction, card.key, sent.photo[-1].file_id)
                return sent
        return await _send_card(context, self._file_ids[card.key])


def _card(context: RenderContext, seat: Seat, language: str) -> RoleCard | None:
    if not context.table.is_running or context.game.player(seat).removed:
        return None
    return RoleCard.of(context.pack, language, *appearance(context.pack, context.game, seat))


async def _send_card(context: RenderContext, photo: str | BufferedInputFile) -> Message:
    method = SendPhoto(
        chat_id=context.address.chat_id or 0,
        photo=photo,
        caption=context.words("card-caption", group=show_name(context.table.title)),
        parse_mode="HTML",
        has_spoiler=True,
        protect_content=True,
        disable_notification=True,
    )
    return await context.call(method)
