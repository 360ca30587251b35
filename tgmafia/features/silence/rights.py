"""What the bot may do about talk in a group, and telling the group once what it may not."""

from typing import NamedTuple

from aiogram.enums import ChatType
from aiogram.types import ChatMemberAdministrator

from tgmafia.features.silence import queries
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.table import Table
from tgmafia.storage import Transaction
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Runtime
from tgmafia.texts import Words


class Rights(NamedTuple):
    mutes: bool
    lacking: str
    """Names the text `silence-lacks-LACKING`. It is empty if the best means for this kind of chat is at hand."""


async def rights_in(runtime: Runtime, chat_id: int) -> Rights:
    """Asked afresh each time, since no update says that a group has become a forum."""
    chat = await runtime.bot.get_chat(chat_id)
    me = await runtime.bot.get_chat_member(chat_id, runtime.bot.id)
    admin = me if isinstance(me, ChatMemberAdministrator) else None
    deletes = admin is not None and admin.can_delete_messages
    # A basic group has no mutes, and in a forum one would hold in every topic.
    if chat.type != ChatType.SUPERGROUP or chat.is_forum:
        return Rights(False, "" if deletes else "delete")
    if admin and admin.can_restrict_members:
        return Rights(True, "")
    return Rights(False, "restrict" if deletes else "both")


async def report_lack(runtime: Runtime, table: Table, rights: Rights) -> None:
    transaction = Transaction()
    if rights.lacking == await queries.lacking_rights(runtime.db, table.group):
        return
    queries.save_lacking_rights(transaction, table.group, rights.lacking)
    if rights.lacking:
        notice = Outgoing(Words(table.language)(f"silence-lacks-{rights.lacking}"), silent=True, topic=table.topic)
        runtime.outbox.post(transaction, "", to_chat(table.group), notice)
    await runtime.db.commit(transaction)
