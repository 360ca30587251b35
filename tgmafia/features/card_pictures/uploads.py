"""Draws and sends role cards. They have a queue of their own, so a slow or failing upload holds up no text."""

import asyncio
import dataclasses
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from aiogram.methods import SendPhoto
from aiogram.types import BufferedInputFile, Message
from cachetools import TTLCache
from msgspec import field

from tgmafia.engine import Seat
from tgmafia.features.card_pictures.changes import DrawCardsJob, appearance, seats_with_new_cards
from tgmafia.features.card_pictures.store import PictureStore
from tgmafia.features.game import card_view, my_panel_button
from tgmafia.hosting.outbox.items import CardMessage, Job, Rank
from tgmafia.hosting.outbox.recipients import UPLOADS, job_queue, to_seat, to_uploads
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import pace
from tgmafia.pictures import RoleCard, paint
from tgmafia.storage.outbox import SentPage
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.addresses import resolve
from tgmafia.telegram.sending.allowances import Priority
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.delivery import inline_markup
from tgmafia.telegram.sending.permits import Overtaken
from tgmafia.texts import show_name

_MERGE_KEY = "picture"
# Seconds for which the cards' texts wait for their pictures, provided that the sending allowance has room for them.
_HEAD_START = 1.5

_DEALS_KEPT = 1000


class SendCardJob(Job, frozen=True, tag="CardPicturePost"):
    seat: Seat = field(name="seat")


@dataclass
class _Awaited:
    """The pictures that a game's cards wait for."""

    seats: set[Seat]
    are_out: asyncio.Event = dataclasses.field(default_factory=asyncio.Event)


class CardUploads:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._store = PictureStore(runtime.db, "card.jpg")
        self._awaited: TTLCache[str, _Awaited] = TTLCache(_DEALS_KEPT, 2 * _HEAD_START, runtime.clock.now)
        """By game."""

    async def load(self) -> None:
        await self._store.load()

    async def observe(self, change: Change) -> None:
        seats = seats_with_new_cards(change)
        # A deal's pictures go to everyone or to nobody.
        if not seats or self._runtime.scheduler.room(Priority.ATMOSPHERE) < len(seats):
            return
        change.post(job_queue(UPLOADS), DrawCardsJob(seats))
        if (change.began_game or change.vacated) and change.scaled(pace.sending_allowance(change.table)) >= _HEAD_START:
            self._awaited[change.table.id] = _Awaited(set(seats))

    async def draw(self, context: RenderContext, item: DrawCardsJob) -> None:
        has_new_card = False
        for seat in item.seats:
            address = await resolve(self._runtime, context.table, to_seat(seat))
            if address and (card := _card(context, seat, address.language)):
                if not self._store.has(card.key):
                    has_new_card = True
                    await paint(card)
                context.post(to_uploads(to_seat(seat)), SendCardJob(seat), _MERGE_KEY, rank=Rank.ATMOSPHERE)
        # Where the cards and panels fill the bot's second, who holds a slow upload would decide whose phone is late.
        is_crowded = 2 * len(item.seats) > self._runtime.settings.rate_global
        if has_new_card and is_crowded and (awaited := self._awaited.get(context.table.id)):
            awaited.are_out.set()

    async def card_after_picture(self, context: RenderContext, item: CardMessage) -> Outgoing:
        """Below the card and the picker, a picture would push them off the screen, so it gets a head start.

        Each card waits for all the pictures, or a rare role's first upload would show in when its phone buzzes.
        """
        awaited = self._awaited.get(context.table.id)
        if awaited and not awaited.are_out.is_set():
            context.permits.release()
            with suppress(TimeoutError):
                await asyncio.wait_for(awaited.are_out.wait(), _HEAD_START)
            awaited.are_out.set()
            # The seat may have changed hands meanwhile, so the item starts again.
            raise Overtaken
        return await card_view(context, item)

    async def send(self, context: RenderContext, item: SendCardJob) -> None:
        try:
            await self._send(context, item)
        finally:
            if awaited := self._awaited.get(context.table.id):
                awaited.seats.discard(item.seat)
                if not awaited.seats:
                    awaited.are_out.set()

    async def _send(self, context: RenderContext, item: SendCardJob) -> None:
        card = _card(context, item.seat, context.address.language)
        if card is None or any(page.digest == card.key for page in context.pages):
            return
        awaited = self._awaited.get(context.table.id)
        is_late = awaited is None or awaited.are_out.is_set()
        draw, send = partial(paint, card), partial(_send_card, context, is_late=is_late)
        sent = await self._store.send(context.transaction, card.key, draw, send)
        context.pages[:] = [SentPage(sent.chat.id, sent.message_id, card.key)]


def _card(context: RenderContext, seat: Seat, language: str) -> RoleCard | None:
    if not context.table.is_running or context.game.player(seat).removed:
        return None
    return RoleCard.of(
        context.pack, language, *appearance(context.pack, context.game, seat), context.table.settings.theme
    )


async def _send_card(context: RenderContext, photo: str | BufferedInputFile, *, is_late: bool) -> Message:
    """A late picture stands below his panel, so it leads back to it."""
    rows = [[my_panel_button(context.words)]] if is_late else []
    method = SendPhoto(
        chat_id=context.address.chat_id or 0,
        photo=photo,
        caption=context.words(
            "solo-card.caption" if context.table.is_solo else "card-caption", group=show_name(context.table.title)
        ),
        parse_mode="HTML",
        has_spoiler=True,
        protect_content=True,
        disable_notification=True,
        reply_markup=inline_markup(rows),  # type: ignore[arg-type]
    )
    return await context.call(method)
