"""A group's own pictures: which scenes take one, finding one in a message, and sending it."""

import re
from typing import Any

from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import SendAnimation, SendPhoto
from aiogram.types import Message
from msgspec import field

from tgmafia.engine import STOPPED, Pack
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Job, Rank
from tgmafia.hosting.outbox.recipients import GROUP, to_chat, to_uploads
from tgmafia.hosting.tables.change import Change
from tgmafia.pictures import Sky
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Words
from tgmafia.texts.theme import Picture
from tgmafia.texts.themed_words import label_keys

ANY_VICTORY = "win"
COMMON_SCENES = (Sky.NIGHT.value, Sky.DAWN.value, ANY_VICTORY)


class SendPictureJob(Job, frozen=True, tag="theme_picture"):
    picture: Picture = field(name="picture")


def victories(pack: Pack[Any]) -> dict[str, str]:
    """The scenes of a pack's victories, each with the key of its winner's name."""
    words, found = Words("en", pack), dict[str, str]()
    for key in label_keys(pack):
        if words.has(outcome := re.sub(r"^\w+", "outcome", key)):
            found.setdefault(outcome.replace("outcome", ANY_VICTORY, 1), key)
    return found


def scenes_of(pack: Pack[Any]) -> list[str]:
    return [*COMMON_SCENES, *victories(pack)]


def picture_in(message: Message) -> Picture | None:
    """Something that was surely meant as one, and is not, is refused."""
    if message.animation:
        return Picture(message.animation.file_id, is_animation=True)
    if message.photo:
        return Picture(message.photo[-1].file_id)
    if message.document or message.sticker or message.video or message.video_note:
        raise Denied("denied-theme-no-picture")
    return None


def show(request: Request, picture: Picture) -> None:
    """To the asker, in private."""
    recipient = to_uploads(to_chat(request.user_id))
    request.runtime.outbox.post(request.transaction, "", recipient, SendPictureJob(picture), "theme", rank=Rank.REPLY)


async def celebrate(change: Change) -> None:
    """An observer."""
    settings = change.table.settings
    result = change.game.result if change.ended_game and settings.atmosphere.has_pictures else None
    if result and result.winners and result.outcome not in (STOPPED, "draw"):
        pictures = settings.theme.pictures
        if picture := pictures.get(f"{ANY_VICTORY}-{result.outcome}") or pictures.get(ANY_VICTORY):
            change.post(to_uploads(GROUP), SendPictureJob(picture), "victory", rank=Rank.ATMOSPHERE)


async def run_job(context: RenderContext, item: SendPictureJob) -> None:
    if not context.pages:
        await send_picture(context, item.picture)


async def send_picture(context: RenderContext, picture: Picture) -> bool:
    """False if Telegram will not have it: a group may forbid GIFs, and a file may be gone."""
    place: dict[str, Any] = {"chat_id": context.address.chat_id, "message_thread_id": context.address.topic}
    method = (
        SendAnimation(animation=picture.file_id, disable_notification=True, **place)
        if picture.is_animation
        else SendPhoto(photo=picture.file_id, disable_notification=True, **place)
    )
    try:
        sent = await context.call(method)
    except TelegramBadRequest:
        return False
    context.note_sent(sent)
    return True
