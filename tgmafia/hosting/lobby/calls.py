"""Private messages that call people to a lobby. They are kept true until it closes."""

from tgmafia.hosting.outbox.items import OutboxItem, Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tags import tag_of
from tgmafia.storage import outbox


def call(change: Change, user: int, message: OutboxItem, rank: Rank) -> None:
    change.called.add(user)
    change.post(to_chat(user), message, tag_of(type(message)), rank=rank)


async def keep_true(message: OutboxItem, change: Change) -> None:
    """An observer. It shows the calls of this kind again when their lobby closes or gets another deadline."""
    before, table, key = change.before, change.table, tag_of(type(message))
    if before and before.in_lobby and not (table.in_lobby and table.deadline == before.deadline):
        for recipient in await outbox.recipients(change.runtime.db, table.id, key):
            change.post(recipient, message, key, rank=Rank.REFRESH)
