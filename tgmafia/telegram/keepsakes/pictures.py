"""Role cards and the result as photos. Each has a lane of its own, so a slow or failing upload holds up no text."""

import asyncio
import logging
from collections import defaultdict
from dataclasses import replace
from typing import Any

from aiogram.exceptions import TelegramBadRequest, TelegramRetryAfter
from aiogram.methods import SendPhoto
from aiogram.types import BufferedInputFile, Message
from msgspec import field

from tgmafia.engine import Game, Pack, Seat
from tgmafia.hosting import pace
from tgmafia.hosting.change import Change
from tgmafia.hosting.posts import GROUP, CardPost, Post, Rank, to_seat
from tgmafia.pictures import Poster, RoleCard, paint
from tgmafia.storage import outbox, pictures
from tgmafia.storage.outbox import SentPage
from tgmafia.telegram.client import describe, says
from tgmafia.telegram.keepsakes.records import has_result
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.addresses import ERRAND, resolve
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.services import Services
from tgmafia.telegram.views.card import card_view
from tgmafia.texts import show_name

UPLOADS = "uploads"
"""`uploads:RECIPIENT` is a second lane to the same chat."""

_EASEL = f"{ERRAND}:{UPLOADS}"
_SLOT = "picture"
# Seconds for which a card's text waits for its picture, provided that the sending allowance has room for them.
_QUICK_TRY = 1.5

log = logging.getLogger(__name__)


class DrawCardsPost(Post, frozen=True, tag="DrawCardsPost"):
    """An errand, because a chat is held while its message is prepared, and drawing takes time."""

    seats: tuple[Seat, ...] = field(name="seats")


class DrawResultPost(Post, frozen=True, tag="DrawResultPost"):
    pass


class CardPicturePost(Post, frozen=True, tag="CardPicturePost"):
    seat: Seat = field(name="seat")


class ResultPicturePost(Post, frozen=True, tag="ResultPicturePost"):
    pass


async def order_pictures(change: Change) -> None:
    if change.ended_game and has_result(change.table):
        change.post(_EASEL, DrawResultPost())
    elif change.table.is_running and (seats := _seats_with_new_cards(change)):
        change.post(_EASEL, DrawCardsPost(seats))


def _seats_with_new_cards(change: Change) -> tuple[Seat, ...]:
    table, before, game = change.table, change.before, change.game
    if before is None or before.game is None:
        return tuple(table.humans)
    old = before.game
    if old.turn == game.turn and old.players is game.players and before.occupants is table.occupants:
        return ()
    return tuple(
        seat
        for seat, user in table.humans.items()
        if user != before.occupant(seat).user or _look(change.pack, old, seat) != _look(change.pack, game, seat)
    )


def _look(pack: Pack[Any], game: Game[Any], seat: Seat) -> tuple[str, str]:
    player = game.player(seat)
    return pack.card(game, player).face, player.side


class Cards:
    """Uploads each card once, and sends it by its file id from then on."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._file_ids: dict[str, str] = {}
        self._uploading: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def load(self) -> None:
        self._file_ids = await pictures.file_ids(self._services.venue.db)

    async def draw(self, parcel: Parcel, post: DrawCardsPost) -> None:
        for seat in post.seats:
            address = await resolve(self._services, parcel.table, to_seat(seat))
            if address and (card := _card(parcel, seat, address.language)):
                if card.key not in self._file_ids:
                    await paint(card)
                _pass_on(parcel, to_seat(seat), CardPicturePost(seat))

    async def lead_the_card(self, parcel: Parcel, post: CardPost) -> Outgoing:
        """Below the card and the picker, a picture would push them off the screen, so it gets a quick try first."""
        if pace.sending_allowance(parcel.table) * self._services.venue.settings.time_scale < _QUICK_TRY:
            return await card_view(parcel, post)
        key = (parcel.table.id, f"{UPLOADS}:{parcel.letter.recipient}", _SLOT)
        pages = await outbox.sent_pages(self._services.venue.db, key)
        attempt = replace(parcel, pages=[page for page in pages if page.chat_id == parcel.address.chat_id])
        try:
            async with asyncio.timeout(_QUICK_TRY):
                await self.send(attempt, CardPicturePost(post.seat))
            outbox.save_pages(parcel.work, key, attempt.pages)
        except TelegramRetryAfter:
            raise
        except Exception as error:
            log.debug("A card's picture is left to its own lane: %s", describe(error))
        return await card_view(parcel, post)

    async def send(self, parcel: Parcel, post: CardPicturePost) -> None:
        card = _card(parcel, post.seat, parcel.address.language)
        if card is None or any(page.digest == card.key for page in parcel.pages):
            return
        known = self._file_ids.get(card.key)
        try:
            sent = await (_send_card(parcel, known) if known else self._upload(parcel, card))
        except TelegramBadRequest as error:
            if not known or not says(error, "file", "media_empty"):
                raise
            sent = await self._upload(parcel, card, rejected=known)
        parcel.pages[:] = [SentPage(sent.chat.id, sent.message_id, card.key)]

    async def _upload(self, parcel: Parcel, card: RoleCard, rejected: str | None = None) -> Message:
        """Several players may be dealt a new card at once. The first uploads it, and the others get its id."""
        async with self._uploading[card.key]:
            if self._file_ids.get(card.key) == rejected:
                sent = await _send_card(parcel, BufferedInputFile(await paint(card), "card.jpg"))
                if sent.photo:
                    self._file_ids[card.key] = sent.photo[-1].file_id
                    pictures.save_file_id(parcel.work, card.key, sent.photo[-1].file_id)
                return sent
        return await _send_card(parcel, self._file_ids[card.key])


async def draw_result(parcel: Parcel, _: DrawResultPost) -> None:
    await paint(_poster(parcel))
    _pass_on(parcel, GROUP, ResultPicturePost())


async def send_result(parcel: Parcel, _: ResultPicturePost) -> None:
    if parcel.pages or parcel.address.chat_id is None:
        return
    method = SendPhoto(
        chat_id=parcel.address.chat_id,
        message_thread_id=parcel.address.topic,
        photo=BufferedInputFile(await paint(_poster(parcel)), "result.jpg"),
        disable_notification=True,
    )
    sent = await parcel.call(method)
    parcel.pages.append(SentPage(sent.chat.id, sent.message_id, ""))


def _card(parcel: Parcel, seat: Seat, language: str) -> RoleCard | None:
    if not parcel.table.is_running or parcel.game.player(seat).removed:
        return None
    return RoleCard.of(parcel.pack, language, *_look(parcel.pack, parcel.game, seat))


def _poster(parcel: Parcel) -> Poster:
    return Poster.of(parcel.pack, parcel.table.language, parcel.game, parcel.table.names)


def _pass_on(parcel: Parcel, recipient: str, post: Post) -> None:
    outbox = parcel.services.venue.outbox
    outbox.post(parcel.work, parcel.table.id, f"{UPLOADS}:{recipient}", post, _SLOT, rank=Rank.DECORATION)


async def _send_card(parcel: Parcel, photo: str | BufferedInputFile) -> Message:
    method = SendPhoto(
        chat_id=parcel.address.chat_id or 0,
        photo=photo,
        caption=parcel.words("keepsake-card", group=show_name(parcel.table.title)),
        parse_mode="HTML",
        has_spoiler=True,
        protect_content=True,
        disable_notification=True,
    )
    return await parcel.call(method)
