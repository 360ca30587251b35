"""Follows a group that has become a supergroup."""

from contextlib import suppress

from tgmafia.hosting import schedule
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.tables import Tables
from tgmafia.storage import Work


async def follow(tables: Tables, work: Work, old_chat_id: int, new_chat_id: int) -> None:
    venue = tables.venue
    open_tables = tables.in_group(venue.groups.id_of(old_chat_id))
    venue.groups.move(work, old_chat_id, new_chat_id)
    # The old messages cannot be edited from the new chat, so those with live buttons are sent anew, by letters that
    # share the move's transaction. A slot that is already filled there is left alone, which makes it safe to hear of
    # the upgrade more than once.
    for table in open_tables:
        with suppress(Denied):
            async with tables.change(table.id, work) as change:
                schedule.show_times(change)
    await venue.db.commit(work)
    # Observers come before a commit, so only a further change shows them the new chat.
    for table in open_tables:
        with suppress(Denied):
            async with tables.change(table.id):
                pass
