"""Looks a group over, to see whether it can keep a secret."""

from collections.abc import Collection
from dataclasses import dataclass, field

from aiogram import Bot
from aiogram.enums import ChatType
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import ChatMemberOwner, ChatMemberUnion

from tgmafia.telegram.members import is_admin, is_present
from tgmafia.texts import Html, Words

REFUSALS = (TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat)
"""Trying the same call again would not help."""

NEEDED_RIGHTS = ("can_invite_users", "can_restrict_members", "can_delete_messages")


@dataclass
class Survey:
    faults: list[str]
    """Each names a text `room-fault-NAME`."""
    title: str = ""
    owner: int | None = None
    admins: set[int] = field(default_factory=set)
    headcount: int = 0

    def strangers(self, known: Collection[int] = ()) -> int:
        """How many are inside whom the bot cannot name, and so cannot remove."""
        return max(self.headcount - len(self.admins.union(known)), 0)

    def problems(self, words: Words, known: Collection[int] = ()) -> list[Html]:
        """What to fix."""
        found = [words(f"room-fault-{fault}") for fault in self.faults]
        if count := self.strangers(known):
            found.append(words("room-strangers", count=count))
        return found


def is_guest(member: ChatMemberUnion) -> bool:
    """Inside, and no admin: someone whom the bot can remove."""
    return is_present(member) and not is_admin(member)


async def survey(bot: Bot, chat_id: int) -> Survey:
    try:
        chat = await bot.get_chat(chat_id)
        admins = {admin.user.id: admin for admin in await bot.get_chat_administrators(chat_id)}
        me = admins.get(bot.id) or await bot.get_chat_member(chat_id, bot.id)
        headcount = await bot.get_chat_member_count(chat_id)
    except REFUSALS:
        return Survey(["gone"])
    checks = {
        "basic": chat.type != ChatType.SUPERGROUP,
        "forum": chat.is_forum,
        "public": chat.username or chat.linked_chat_id,
        "history": chat.has_visible_history,
        **{right: not getattr(me, right, False) for right in NEEDED_RIGHTS},
    }
    owner = next((user for user, admin in admins.items() if isinstance(admin, ChatMemberOwner)), None)
    faults = [fault for fault, is_found in checks.items() if is_found]
    return Survey(faults, chat.title or "", owner, {*admins, bot.id}, headcount)
