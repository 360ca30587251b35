"""Shows that a line was understood."""

from contextlib import suppress

from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import ReactionTypeEmoji
from msgspec import field

from tgmafia.hosting.outbox.items import Job
from tgmafia.telegram.sending.context import RenderContext

UNDERSTOOD = "✍"


class ReactJob(Job, frozen=True, tag="react"):
    chat_id: int = field(name="chat_id")
    message_id: int = field(name="message_id")


async def react(context: RenderContext, job: ReactJob) -> None:
    # The line may be gone, or the group may allow no such reaction.
    with suppress(TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat):
        reaction = ReactionTypeEmoji(emoji=UNDERSTOOD)
        await context.runtime.bot.set_message_reaction(job.chat_id, job.message_id, [reaction])
