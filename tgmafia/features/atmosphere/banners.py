"""Sends the pictures of nightfall and dawn."""

from functools import partial

from aiogram.methods import SendPhoto
from aiogram.types import BufferedInputFile, Message
from msgspec import field

from tgmafia.features.card_pictures import PictureStore
from tgmafia.features.themes import send_picture
from tgmafia.hosting.outbox.items import Job
from tgmafia.pictures import Banner, Sky, paint
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.context import RenderContext


class SendBannerJob(Job, frozen=True, tag="sky_picture"):
    sky: Sky = field(name="sky")
    variant: int = field(name="variant")


class Banners:
    def __init__(self, runtime: Runtime) -> None:
        self.store = PictureStore(runtime.db, "sky.jpg")

    async def draw(self, banner: Banner) -> None:
        """Beforehand, because a chat is held while its message is prepared."""
        if not self.store.has(banner.key):
            await paint(banner)

    async def send(self, context: RenderContext, item: SendBannerJob) -> None:
        if context.pages or not context.table.is_running:
            return
        if (own := context.table.settings.theme.pictures.get(item.sky)) and await send_picture(context, own):
            return
        banner = Banner(item.sky, item.variant)
        sent = await self.store.send(context.transaction, banner.key, partial(paint, banner), partial(_send, context))
        context.note_sent(sent)


async def _send(context: RenderContext, photo: str | BufferedInputFile) -> Message:
    chat_id, topic = context.address.chat_id or 0, context.address.topic
    return await context.call(
        SendPhoto(chat_id=chat_id, message_thread_id=topic, photo=photo, disable_notification=True)
    )
