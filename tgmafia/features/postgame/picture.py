"""The result as a picture."""

from aiogram.methods import SendPhoto
from aiogram.types import BufferedInputFile

from tgmafia.features.postgame.records import has_result
from tgmafia.hosting.outbox.items import Job, Rank
from tgmafia.hosting.outbox.recipients import GROUP, UPLOADS, job_queue, to_uploads
from tgmafia.hosting.tables.change import Change
from tgmafia.pictures import Poster, paint
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.allowances import Priority
from tgmafia.telegram.sending.context import RenderContext


class DrawResultJob(Job, frozen=True, tag="DrawResultPost"):
    pass


class SendResultJob(Job, frozen=True, tag="ResultPicturePost"):
    pass


async def order_picture(runtime: Runtime, change: Change) -> None:
    is_wanted = change.ended_game and has_result(change.table) and change.table.settings.atmosphere.has_pictures
    if is_wanted and runtime.scheduler.room(Priority.ATMOSPHERE) > 0:
        change.post(job_queue(UPLOADS), DrawResultJob())


async def draw_result(context: RenderContext, _: DrawResultJob) -> None:
    await paint(_poster(context))
    context.post(to_uploads(GROUP), SendResultJob(), "picture", rank=Rank.ATMOSPHERE)


async def send_result(context: RenderContext, _: SendResultJob) -> None:
    if context.pages or context.address.chat_id is None:
        return
    method = SendPhoto(
        chat_id=context.address.chat_id,
        message_thread_id=context.address.topic,
        photo=BufferedInputFile(await paint(_poster(context)), "result.jpg"),
        disable_notification=True,
    )
    sent = await context.call(method)
    context.note_sent(sent)


def _poster(context: RenderContext) -> Poster:
    table = context.table
    return Poster.of(context.pack, table.language, context.game, table.names, table.settings.theme)
