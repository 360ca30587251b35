"""A secret order that was typed in the group."""

import logging

from aiogram.exceptions import TelegramBadRequest
from aiogram.types import Message
from msgspec import field

from tgmafia.hosting.posts import Post
from tgmafia.hosting.table import Table
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.addresses import ERRAND
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Words, show_name

log = logging.getLogger(__name__)


class StrayOrderPost(Post, frozen=True, tag="StrayOrderPost"):
    chat_id: int = field(name="chat_id")
    message_id: int = field(name="message_id")


def take_down(visit: Visit, message: Message, table: Table) -> None:
    """Nothing here looks at the sender's role, so the group learns nothing from what happens."""
    post = StrayOrderPost(message.chat.id, message.message_id)
    visit.venue.outbox.post(visit.work, "", f"{ERRAND}:typed:{message.chat.id}", post)
    words = Words(visit.profile.language or table.language)
    visit.send(Outgoing(words("typed-stray", group=show_name(table.title)), secret=True), "stray", to=visit.user_id)


async def delete_stray(parcel: Parcel, post: StrayOrderPost) -> None:
    try:
        await parcel.services.bot.delete_message(post.chat_id, post.message_id)
    except TelegramBadRequest as error:
        log.info("A typed order stays in chat %s: %s", post.chat_id, error.message)
