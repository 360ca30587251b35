"""Who is told when a lobby opens."""

from tgmafia.features.next_game import queries
from tgmafia.hosting.outbox.items import OutboxItem, Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.tables.change import Change


class NextGameMessage(OutboxItem, frozen=True, tag="NextGamePost"):
    pass


async def notify_the_waiting(change: Change) -> None:
    table = change.table
    # A new deal after a roll call opens a lobby that closes in the same instant.
    if change.before is not None or (table.deadline or 0) <= change.now:
        return
    for user in await queries.waiting(change.runtime.db, table.group):
        queries.remove(change.transaction, table.group, user)
        if not table.is_hosted_by(user) and not table.seat_of(user):
            change.post(to_chat(user), NextGameMessage(), rank=Rank.REPLY)
