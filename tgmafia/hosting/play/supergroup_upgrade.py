"""Follows a group that has become a supergroup."""

from contextlib import suppress

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.tables.registry import Tables
from tgmafia.hosting.timing import schedule
from tgmafia.storage import Transaction


async def follow(tables: Tables, transaction: Transaction, old_chat_id: int, new_chat_id: int) -> None:
    runtime = tables.runtime
    open_tables = tables.in_group(runtime.groups.id_of(old_chat_id))
    runtime.groups.move(transaction, old_chat_id, new_chat_id)
    # The old messages cannot be edited from the new chat, so those with live buttons are sent anew, by items that
    # share the move's transaction. A message that is already there is left alone, which makes it safe to hear of
    # the upgrade more than once.
    for table in open_tables:
        with suppress(Denied):
            async with tables.change(table.id, transaction) as change:
                schedule.show_times(change)
    await runtime.db.commit(transaction)
    # Observers come before a commit, so only a further change shows them the new chat.
    for table in open_tables:
        with suppress(Denied):
            async with tables.change(table.id):
                pass
