"""What is said by those who should be quiet and are not muted: it is deleted, or else earns one reminder."""

import re
from contextlib import suppress

from aiogram.exceptions import TelegramBadRequest, TelegramMigrateToChat
from msgspec import field

from tgmafia.features.silence.mute_sync import MuteSync, SyncMutesJob
from tgmafia.features.silence.rules import Reason, silence_at
from tgmafia.hosting.outbox.items import Job, Notice
from tgmafia.hosting.outbox.recipients import GROUP, job_queue, to_seat
from tgmafia.telegram.client import says
from tgmafia.telegram.intake.raw import RawMessage
from tgmafia.telegram.members import is_admin
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.context import RenderContext

# A message with none of these is one of Telegram's own notices.
_CONTENT = (
    *("text", "rich_message", "photo", "live_photo", "video", "video_note", "animation", "sticker", "voice", "audio"),
    *("document", "story", "poll", "checklist", "dice", "game", "contact", "location", "paid_media"),
)
_BARE_COMMAND = re.compile(r"/[a-z]+(@\w+)?( \d+)?", re.IGNORECASE)


class DeleteTalkJob(Job, frozen=True, tag="TalkPost"):
    chat_id: int = field(name="chat_id")
    message_id: int = field(name="message_id")
    user: int | None = field(name="user")
    """None for someone who posts as a channel."""
    reason: Reason = field(name="reason")
    is_command: bool = field(name="is_command")


def is_out_of_order(runtime: Runtime, message: RawMessage) -> bool:
    topic = message.get("message_thread_id") if message.get("is_topic_message") else None
    table = runtime.tables.at(runtime.groups.id_of(message["chat"]["id"]), topic)
    return silence_at(table, runtime.packs).reason(message.get("from", {}).get("id")) is not None


def notice_talk(request: Request) -> None:
    message = request.message
    if message is None or request.is_private or not any(getattr(message, kind, None) for kind in _CONTENT):
        return
    is_the_groups_own = message.is_automatic_forward or (
        message.sender_chat and message.sender_chat.id == message.chat.id
    )
    text = message.text or ""
    if is_the_groups_own or _BARE_COMMAND.fullmatch(text):
        return
    table, user = request.tables.at(request.group, request.topic), request.user.id if request.user else None
    if table and (reason := silence_at(table, request.runtime.packs).reason(user)):
        talk = DeleteTalkJob(message.chat.id, message.message_id, user, reason, request.is_command)
        request.runtime.outbox.post(request.transaction, table.id, job_queue("talk"), talk)


async def delete_talk(mute_sync: MuteSync, context: RenderContext, talk: DeleteTalkJob) -> None:
    # What was said before an upgrade is out of the bot's reach.
    with suppress(TelegramMigrateToChat):
        if await _is_moderating(context.runtime, talk):
            return
        _explain(context, talk, was_deleted=await _delete(context.runtime, talk))
        if talk.reason is Reason.ONLOOKER and talk.user and context.table.topic is None:
            mute_sync.call(context.transaction, SyncMutesJob(context.table.group, onlooker=talk.user))


async def _is_moderating(runtime: Runtime, talk: DeleteTalkJob) -> bool:
    """An admin is no onlooker, and his commands stand even when he is silenced as a player."""
    if talk.user and (talk.is_command or talk.reason is Reason.ONLOOKER):
        with suppress(TelegramBadRequest):
            member = await runtime.bot.get_chat_member(talk.chat_id, talk.user)
            return is_admin(member)
    return False


async def _delete(runtime: Runtime, talk: DeleteTalkJob) -> bool:
    try:
        return await runtime.bot.delete_message(talk.chat_id, talk.message_id)
    except TelegramBadRequest as error:
        return says(error, "message to delete not found")


def _explain(context: RenderContext, talk: DeleteTalkJob, *, was_deleted: bool) -> None:
    """A merge key is not sent again while its text stays the same, so each of these is said once in a game."""
    table, reason = context.table, talk.reason
    seat = table.seat_of(talk.user)
    if not table.is_running or (seat is None) != (reason is Reason.ONLOOKER):
        return
    if not was_deleted:
        named = {"player": seat} if seat and reason is Reason.OUT else {}
        context.post(GROUP, Notice(f"silence-please-{reason}", seats=named), f"silence:{named.get('player', reason)}")
    elif seat:
        context.post(to_seat(seat), Notice(f"silence-deleted-{reason}"), f"silence:{reason}")
