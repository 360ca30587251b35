"""Tells what a silenced member may leave in the group from what he may not."""

from aiogram.enums import MessageEntityType
from aiogram.types import Message

from tgmafia.features.silence.deleting import DeleteTalkJob
from tgmafia.features.silence.rights import Lookups
from tgmafia.features.silence.rules import Reason, silence_at
from tgmafia.hosting.outbox.recipients import job_queue
from tgmafia.hosting.table import Table
from tgmafia.storage import Transaction
from tgmafia.telegram.fields import CONTENT_KINDS
from tgmafia.telegram.intake.raw import RawMessage, table_of
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import Menu, Runtime

# Seconds before the phase opened within which an edit may still have been on its way to us.
_EDIT_DELAY = 60


def is_out_of_order(runtime: Runtime, message: RawMessage) -> bool:
    table = table_of(runtime, message)
    return silence_at(table, runtime.packs).reason(message.get("from", {}).get("id")) is not None


async def notice_talk(lookups: Lookups, request: Request) -> bool:
    """Has it deleted if it is out of order. False for a command whose answer could repeat a player's hint."""
    runtime, message = request.runtime, request.message
    if message is None or request.is_private:
        return True
    table = request.tables.at(request.group, request.topic)
    is_edit = request.update.edited_message is not None
    if table is None or not _is_talk(message) or (is_edit and not _was_just_edited(message, table)):
        return True
    user = request.user.id if request.user else None
    reason, command = silence_at(table, runtime.packs).reason(user), _our_command(runtime, message)
    if reason is None or (command and not is_edit and _is_bare(runtime, message, command)):
        return True
    listing = runtime.commands.get(command or "")
    is_tool = not is_edit and (command == "extend" or (listing is not None and listing.menu == Menu.ADMINS))
    talk = DeleteTalkJob(message.chat.id, message.message_id, user, reason, is_tool)
    text, own = message.text or message.caption or "", Transaction()
    # A command or an order may yet be refused, which would undo all that the request has written.
    may_be_refused = text.lstrip().startswith(("/", "!"))
    runtime.outbox.post(own if may_be_refused else request.transaction, table.id, job_queue("talk"), talk)
    await runtime.db.commit(own)
    could_echo = is_edit or len(text.split()) > 1 or _is_reply(message)
    if not (command and could_echo) or reason is Reason.ONLOOKER or table.is_hosted_by(user):
        return True
    return user in await lookups.admins(message.chat.id)


def _is_talk(message: Message) -> bool:
    is_the_groups_own = message.is_automatic_forward or (
        message.sender_chat and message.sender_chat.id == message.chat.id
    )
    # An ephemeral message has no id, and nobody else sees it.
    return (
        bool(message.message_id)
        and not is_the_groups_own
        and any(getattr(message, kind, None) for kind in CONTENT_KINDS)
    )


def _was_just_edited(message: Message, table: Table) -> bool:
    """Telegram also reports changes that its author has not made, such as a reaction."""
    return (message.edit_date or 0) >= table.opened_at - _EDIT_DELAY


def _our_command(runtime: Runtime, message: Message) -> str | None:
    """As the routers would read it."""
    word, *_ = (message.text or message.caption or "").lower().split() or [""]
    name, _at, bot = word.removeprefix("/").partition("@")
    is_ours = word.startswith("/") and bot in ("", runtime.username.lower()) and name in runtime.command_names
    return name if is_ours else None


def _is_bare(runtime: Runtime, message: Message, command: str) -> bool:
    """Just as the menu sends it, since letter case, formatting or a reply can each point at a player."""
    return (
        message.text in (f"/{command}", f"/{command}@{runtime.username}", f"/{command}@{runtime.username.lower()}")
        and all(entity.type == MessageEntityType.BOT_COMMAND for entity in message.entities or ())
        and not (_is_reply(message) or message.external_reply or message.reply_to_story or message.forward_origin)
        and not (message.link_preview_options and message.link_preview_options.url)
    )


def _is_reply(message: Message) -> bool:
    """In a topic, every message that is no reply comes as one to the topic's first."""
    quoted = message.reply_to_message
    return quoted is not None and not (message.is_topic_message and quoted.message_id == message.message_thread_id)
