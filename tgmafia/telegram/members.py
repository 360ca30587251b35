"""Reads a member's standing in a chat."""

from contextlib import suppress
from typing import NamedTuple

from aiogram import Bot
from aiogram.enums import ChatMemberStatus
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.types import ChatMemberUnion, Update, User

from tgmafia.telegram.client import says
from tgmafia.texts import Words, clean_name

_NOT_THERE = ("not found", "user_not_participant", "user_id_invalid")


class Standing(NamedTuple):
    member: ChatMemberUnion | None
    """None unless he is known to be there."""
    is_hidden: bool = False
    """Telegram would not say. He is not a listed admin, but may be a member, or an anonymous admin."""

    @property
    def is_admin(self) -> bool:
        return self.member is not None and is_admin(self.member)


def is_present(member: ChatMemberUnion) -> bool:
    return member.status not in (ChatMemberStatus.LEFT, ChatMemberStatus.KICKED) and getattr(member, "is_member", True)


def is_admin(member: ChatMemberUnion) -> bool:
    return member.status in (ChatMemberStatus.CREATOR, ChatMemberStatus.ADMINISTRATOR)


def who_left(update: Update) -> int | None:
    """The user who has just left the update's group."""
    if update.chat_member and not is_present(update.chat_member.new_chat_member):
        return update.chat_member.new_chat_member.user.id
    # Only an admin bot gets `chat_member` updates. Any bot gets this message.
    return update.message.left_chat_member.id if update.message and update.message.left_chat_member else None


async def standing_in(bot: Bot, chat_id: int, user_id: int) -> Standing:
    """Only an admin bot is promised an answer about a member. Any bot may list the admins."""
    try:
        member = await bot.get_chat_member(chat_id, user_id)
        return Standing(member if is_present(member) else None)
    except TelegramForbiddenError:
        return Standing(None)
    except TelegramBadRequest as error:
        if says(error, *_NOT_THERE):
            return Standing(None)
    with suppress(TelegramBadRequest, TelegramForbiddenError):
        admins = {admin.user.id: admin for admin in await bot.get_chat_administrators(chat_id)}
        return Standing(admins.get(user_id), is_hidden=user_id not in admins and bot.id not in admins)
    return Standing(None, is_hidden=True)


def name_of(user: User, words: Words) -> str:
    return clean_name(user.full_name) or words.plain("name-blank")
