"""Each game takes up the wordings where the group's last one left off, so that regulars hear new lines."""

from tgmafia.features.talk import queries
from tgmafia.hosting.play.talk.script import Wordings
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import Transaction


async def carry_over(change: Change) -> None:
    """An observer."""
    table = change.table
    if not table.has_computers:
        return
    if change.began_game:
        table.attach(Wordings(await queries.used_in(change.runtime.db, table.group)))
    elif change.ended_game and (used := change.final.attachment(Wordings).used):
        queries.save(change.transaction, table.group, used)


async def forget(transaction: Transaction, user: int) -> None:
    """His solo games have his id for their group."""
    queries.erase(transaction, user)
