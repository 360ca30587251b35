"""A secret order that was typed in the group."""

import logging

from aiogram.exceptions import TelegramBadRequest
from aiogram.types import Message
from msgspec import field

from tgmafia.hosting.outbox.items import Job
from tgmafia.hosting.outbox.recipients import job_queue
from tgmafia.hosting.table import Table
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Words, show_name

log = logging.getLogger(__name__)


class DeleteOrderJob(Job, frozen=True, tag="StrayOrderPost"):
    chat_id: int = field(name="chat_id")
    message_id: int = field(name="message_id")


def take_down(request: Request, message: Message, table: Table) -> None:
    """Nothing here looks at the sender's role, so the group learns nothing from what happens."""
    item = DeleteOrderJob(message.chat.id, message.message_id)
    request.runtime.outbox.post(request.transaction, "", job_queue(f"typed:{message.chat.id}"), item)
    words = Words(request.profile.language or table.language)
    request.send(Outgoing(words("typed-stray", group=show_name(table.title)), secret=True), "stray", to=request.user_id)


async def delete_leaked_order(context: RenderContext, item: DeleteOrderJob) -> None:
    try:
        await context.runtime.bot.delete_message(item.chat_id, item.message_id)
    except TelegramBadRequest as error:
        log.info("A typed order stays in chat %s: %s", item.chat_id, error.message)
