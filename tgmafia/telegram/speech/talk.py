"""What is said by those who should be quiet and are not muted: it is deleted, or else earns one reminder."""

import re
from contextlib import suppress
from functools import partial

from aiogram.exceptions import TelegramBadRequest, TelegramMigrateToChat
from msgspec import field

from tgmafia.hosting.posts import GROUP, NoticePost, Post, to_seat
from tgmafia.hosting.silence import Reason, silence_at
from tgmafia.telegram.client import says
from tgmafia.telegram.members import is_admin
from tgmafia.telegram.sending.addresses import ERRAND
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.services import RawUpdate, Services
from tgmafia.telegram.speech.warden import MutesPost, Warden
from tgmafia.telegram.visit import Visit

# A message with none of these is one of Telegram's own notices.
_CONTENT = (
    *("text", "rich_message", "photo", "live_photo", "video", "video_note", "animation", "sticker", "voice", "audio"),
    *("document", "story", "poll", "checklist", "dice", "game", "contact", "location", "paid_media"),
)
_BARE_COMMAND = re.compile(r"/[a-z]+(@\w+)?( \d+)?", re.IGNORECASE)


class TalkPost(Post, frozen=True, tag="TalkPost"):
    chat_id: int = field(name="chat_id")
    message_id: int = field(name="message_id")
    user: int | None = field(name="user")
    """None for someone who posts as a channel."""
    reason: Reason = field(name="reason")
    is_command: bool = field(name="is_command")


def is_out_of_order(services: Services, raw: RawUpdate) -> bool:
    message = raw["message"]
    topic = message.get("message_thread_id") if message.get("is_topic_message") else None
    table = services.tables.at(services.venue.groups.id_of(message["chat"]["id"]), topic)
    return silence_at(table, services.venue.packs).reason(message.get("from", {}).get("id")) is not None


def notice_talk(visit: Visit) -> None:
    message = visit.message
    if message is None or visit.is_private or not any(getattr(message, kind, None) for kind in _CONTENT):
        return
    is_the_groups_own = message.is_automatic_forward or (
        message.sender_chat and message.sender_chat.id == message.chat.id
    )
    text = message.text or ""
    if is_the_groups_own or _BARE_COMMAND.fullmatch(text):
        return
    table, user = visit.tables.at(visit.group, visit.topic), visit.user.id if visit.user else None
    if table and (reason := silence_at(table, visit.venue.packs).reason(user)):
        talk = TalkPost(message.chat.id, message.message_id, user, reason, visit.is_command)
        visit.venue.outbox.post(visit.work, table.id, f"{ERRAND}:talk", talk)


async def hush(warden: Warden, parcel: Parcel, talk: TalkPost) -> None:
    # What was said before an upgrade is out of the bot's reach.
    with suppress(TelegramMigrateToChat):
        if await _is_moderating(parcel.services, talk):
            return
        _explain(parcel, talk, was_deleted=await _delete(parcel.services, talk))
        if talk.reason is Reason.ONLOOKER and talk.user and parcel.table.topic is None:
            warden.call(parcel.work, MutesPost(parcel.table.group, onlooker=talk.user))


async def _is_moderating(services: Services, talk: TalkPost) -> bool:
    """An admin is no onlooker, and his commands stand even when he is silenced as a player."""
    if talk.user and (talk.is_command or talk.reason is Reason.ONLOOKER):
        with suppress(TelegramBadRequest):
            member = await services.bot.get_chat_member(talk.chat_id, talk.user)
            return is_admin(member)
    return False


async def _delete(services: Services, talk: TalkPost) -> bool:
    try:
        return await services.bot.delete_message(talk.chat_id, talk.message_id)
    except TelegramBadRequest as error:
        return says(error, "message to delete not found")


def _explain(parcel: Parcel, talk: TalkPost, *, was_deleted: bool) -> None:
    """A slot is not sent again while its text stays the same, so each of these is said once in a game."""
    table, reason = parcel.table, talk.reason
    seat = table.seat_of(talk.user)
    if not table.is_running or (seat is None) != (reason is Reason.ONLOOKER):
        return
    post = partial(parcel.services.venue.outbox.post, parcel.work, table.id)
    if not was_deleted:
        named = {"player": seat} if seat and reason is Reason.OUT else {}
        post(GROUP, NoticePost(f"silence-please-{reason}", seats=named), f"silence:{named.get('player', reason)}")
    elif seat:
        post(to_seat(seat), NoticePost(f"silence-deleted-{reason}"), f"silence:{reason}")
