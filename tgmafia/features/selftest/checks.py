"""The checks that need nobody's help. Each undoes what it does, and lets Telegram's refusal through."""

from aiogram import methods
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import (
    BufferedInputFile,
    ChatMemberAdministrator,
    ChatMemberMember,
    ChatMemberRestricted,
    ChatPermissions,
    Message,
    ReactionTypeEmoji,
)

from tgmafia.features.selftest.calls import Calls
from tgmafia.features.selftest.findings import WORKS, Finding, failed, skipped
from tgmafia.pictures import Banner, Sky, paint
from tgmafia.telegram.client import says
from tgmafia.telegram.rights import WANTED_RIGHTS

# In seconds. What a crash might leave behind runs out by itself.
_TERM = 120
_CLOCK_TOLERANCE = 20


async def rights(calls: Calls, chat_id: int, bot_id: int) -> Finding:
    me = await calls.make(methods.GetChatMember(chat_id=chat_id, user_id=bot_id))
    if not isinstance(me, ChatMemberAdministrator):
        return failed("not an admin")
    lacking = [right for right in WANTED_RIGHTS if not getattr(me, right)]
    return failed(" ".join(lacking)) if lacking else WORKS


def clock(sent: Message, now: float) -> Finding:
    """Countdowns and the ends of mutes are reckoned here, and read by Telegram's clock."""
    ahead = round(now - sent.date.timestamp())
    return failed(f"{ahead / 60:+.1f} min") if abs(ahead) > _CLOCK_TOLERANCE else WORKS


def entities(sent: Message, *wanted: str) -> Finding:
    lacking = set(wanted) - {entity.type for entity in sent.entities or ()}
    return failed(f"no {', '.join(sorted(lacking))}") if lacking else WORKS


async def edit(calls: Calls, sent: Message, text: str) -> Finding:
    method = methods.EditMessageText(chat_id=sent.chat.id, message_id=sent.message_id, text=text, parse_mode="HTML")
    try:
        await calls.send(method)
    except TelegramBadRequest as error:
        # Then the first try worked, and its reply was lost.
        if not says(error, "message is not modified"):
            raise
    return WORKS


async def pin(calls: Calls, sent: Message) -> Finding:
    chat_id, message_id = sent.chat.id, sent.message_id
    await calls.make(methods.PinChatMessage(chat_id=chat_id, message_id=message_id, disable_notification=True))
    await calls.make(methods.UnpinChatMessage(chat_id=chat_id, message_id=message_id))
    return WORKS


async def react(calls: Calls, sent: Message, emoji: str) -> Finding:
    for reaction in ([ReactionTypeEmoji(emoji=emoji)], []):
        await calls.make(
            methods.SetMessageReaction(chat_id=sent.chat.id, message_id=sent.message_id, reaction=[*reaction])
        )
    return WORKS


async def upload(calls: Calls, chat_id: int, topic: int | None, leftovers: list[int]) -> Finding:
    photo = BufferedInputFile(await paint(Banner(Sky.NIGHT, 0)), "sky.jpg")
    method = methods.SendPhoto(chat_id=chat_id, message_thread_id=topic, photo=photo, disable_notification=True)
    sent = await calls.send(method)
    leftovers.append(sent.message_id)
    return WORKS if sent.photo else failed("no photo")


async def delete(calls: Calls, chat_id: int, someone_elses: int) -> Finding:
    # A batch skips what it cannot find, so only the single call proves the right.
    try:
        await calls.make(methods.DeleteMessage(chat_id=chat_id, message_id=someone_elses))
    except TelegramBadRequest as error:
        if says(error, "message to delete not found"):
            return skipped("gone")
        raise
    await calls.make(methods.DeleteMessages(chat_id=chat_id, message_ids=[someone_elses]))
    return WORKS


async def mute(calls: Calls, chat_id: int, user: int, now: float) -> Finding:
    look = methods.GetChatMember(chat_id=chat_id, user_id=user)

    async def allow(is_allowed: bool, until: int | None = None) -> None:
        permissions = ChatPermissions.model_validate(dict.fromkeys(ChatPermissions.model_fields, is_allowed))
        fields = {"chat_id": chat_id, "user_id": user, "permissions": permissions, "until_date": until}
        await calls.make(methods.RestrictChatMember.model_validate(fields | {"use_independent_chat_permissions": True}))

    # The call would overwrite a moderator's ban.
    if not isinstance(await calls.make(look), ChatMemberMember):
        return skipped("no-volunteer")
    await allow(False, until := round(now) + _TERM)
    try:
        muted = await calls.make(look)
    finally:
        await allow(True)
    # The bot knows its own mutes by the second at which they end.
    if not isinstance(muted, ChatMemberRestricted) or muted.can_send_messages or muted.until_date.timestamp() != until:
        return failed("not muted as asked", "odd")
    return WORKS if isinstance(await calls.make(look), ChatMemberMember) else failed("not lifted", "odd")


async def room_link(calls: Calls, room: int, now: float) -> Finding:
    method = methods.CreateChatInviteLink(chat_id=room, creates_join_request=True, expire_date=round(now) + _TERM)
    link = await calls.make(method)
    await calls.make(methods.RevokeChatInviteLink(chat_id=room, invite_link=link.invite_link))
    return WORKS
