"""What the bot may do about talk in a group, and telling the group once what it may not."""

from typing import NamedTuple

from aiogram.enums import ChatType
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.types import ChatMemberAdministrator, ChatMemberUnion, ChatMemberUpdated
from cachetools import TTLCache

from tgmafia.features.silence import queries
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.table import Table
from tgmafia.storage import Transaction
from tgmafia.telegram.intake.raw import RawMessage
from tgmafia.telegram.members import is_admin
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Runtime
from tgmafia.texts import Words

# In seconds. Updates keep both true, so these only bound the harm of one that is missed.
_RIGHTS_LIFE, _ADMINS_LIFE = 3600, 300
_CHATS_KEPT = 10_000


class Rights(NamedTuple):
    mutes: bool
    deletes: bool
    lacking: str
    """Names the text `silence-lacks-LACKING`. It is empty if the best means for this kind of chat is at hand."""


class Lookups:
    """What the updates have told of each chat. Telegram is asked only for the rest."""

    def __init__(self, runtime: Runtime) -> None:
        self._bot, now = runtime.bot, runtime.clock.now
        self._has_mutes = TTLCache[int, bool](_CHATS_KEPT, _RIGHTS_LIFE, now)
        self._own = TTLCache[int, tuple[bool, bool]](_CHATS_KEPT, _RIGHTS_LIFE, now)
        self._admins = TTLCache[int, frozenset[int]](_CHATS_KEPT, _ADMINS_LIFE, now)

    def note_message(self, message: RawMessage) -> None:
        """No update says that a group has become a forum, but each of its messages does."""
        chat = message["chat"]
        self._has_mutes[chat["id"]] = _has_mutes(chat["type"], chat.get("is_forum"))

    def note_change(self, event: ChatMemberUpdated) -> None:
        if event.new_chat_member.user.id == self._bot.id:
            self._own[event.chat.id] = _powers(event.new_chat_member)
        if is_admin(event.old_chat_member) or is_admin(event.new_chat_member):
            self._admins.pop(event.chat.id, None)

    def has_no_mutes(self, chat_id: int) -> bool:
        return self._has_mutes.get(chat_id) is False

    async def rights(self, chat_id: int) -> Rights:
        if (has_mutes := self._has_mutes.get(chat_id)) is None:
            chat = await self._bot.get_chat(chat_id)
            has_mutes = self._has_mutes.setdefault(chat_id, _has_mutes(chat.type, chat.is_forum))
        if (own := self._own.get(chat_id)) is None:
            me = await self._bot.get_chat_member(chat_id, self._bot.id)
            own = self._own.setdefault(chat_id, _powers(me))
        restricts, deletes = own
        if not has_mutes:
            return Rights(False, deletes, "" if deletes else "delete")
        return Rights(restricts, deletes, "" if restricts else "restrict" if deletes else "both")

    async def admins(self, chat_id: int) -> frozenset[int]:
        if (admins := self._admins.get(chat_id)) is None:
            try:
                listed = await self._bot.get_chat_administrators(chat_id)
            except (TelegramBadRequest, TelegramForbiddenError):
                listed = []
            admins = self._admins[chat_id] = frozenset(admin.user.id for admin in listed)
        return admins


def _has_mutes(kind: str, is_forum: bool | None) -> bool:
    """A basic group has no mutes, and in a forum one would hold in every topic."""
    return kind == ChatType.SUPERGROUP and not is_forum


def _powers(me: ChatMemberUnion) -> tuple[bool, bool]:
    if isinstance(me, ChatMemberAdministrator):
        return me.can_restrict_members, me.can_delete_messages
    return False, False


async def report_lack(runtime: Runtime, table: Table, rights: Rights) -> None:
    transaction = Transaction()
    if rights.lacking == await queries.lacking_rights(runtime.db, table.group):
        return
    queries.save_lacking_rights(transaction, table.group, rights.lacking)
    if rights.lacking:
        notice = Outgoing(Words(table.language)(f"silence-lacks-{rights.lacking}"), silent=True, topic=table.topic)
        runtime.outbox.post(transaction, "", to_chat(table.group), notice)
    await runtime.db.commit(transaction)
