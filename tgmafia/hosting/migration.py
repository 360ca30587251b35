"""Follows a group that has become a supergroup."""

from contextlib import suppress

from tgmafia.hosting import schedule
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.tables import Tables
from tgmafia.storage import Work


async def follow(tables: Tables, work: Work, old_chat_id: int, new_chat_id: int) -> None:
    venue = tables.venue
    venue.groups.move(work, old_chat_id, new_chat_id)
    await venue.db.commit(work)
    # The old messages cannot be edited from the new chat, so those with live buttons are sent anew. A slot that
    # is already filled there is left alone, which makes it safe to hear of the upgrade more than once.
    for table in tables.in_group(venue.groups.id_of(new_chat_id)):
        with suppress(Denied):
            async with tables.change(table.id) as change:
                schedule.show_times(change)
