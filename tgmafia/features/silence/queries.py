"""The bot's own mutes, and what each group knows of the rights that they take."""

from tgmafia.storage.database import Database
from tgmafia.storage.outbox import OutboxRow
from tgmafia.storage.transaction import Transaction


async def mutes_in(db: Database, group: int) -> dict[int, set[int]]:
    """For each user, every end that a mute of ours may have: a call whose reply was lost may have counted."""
    ends: dict[int, set[int]] = {}
    for user, until in await db.read("SELECT user_id, until FROM mutes WHERE group_id = ?", group):
        ends.setdefault(user, set()).add(until)
    return ends


async def groups_with_mutes(db: Database) -> set[int]:
    return {row[0] for row in await db.read("SELECT DISTINCT group_id FROM mutes")}


def add_mute(transaction: Transaction, group: int, user: int, until: int) -> None:
    transaction.write("INSERT OR IGNORE INTO mutes VALUES (?, ?, ?)", group, user, until)


def drop_mutes(transaction: Transaction, group: int, user: int, *, but: int = 0) -> None:
    transaction.write("DELETE FROM mutes WHERE group_id = ? AND user_id = ? AND until != ?", group, user, but)


def drop_mute(transaction: Transaction, group: int, user: int, until: int) -> None:
    transaction.write("DELETE FROM mutes WHERE group_id = ? AND user_id = ? AND until = ?", group, user, until)


async def waiting_jobs(db: Database, row: OutboxRow, limit: int) -> list[tuple[str, bytes]]:
    """The merge keys and bodies of the others in its queue, oldest first."""
    query = "SELECT slot, post FROM outbox WHERE game = ? AND recipient = ? AND slot != ? ORDER BY position LIMIT ?"
    return [(key, body) for key, body in await db.read(query, *row.key, limit)]


def erase_user(transaction: Transaction, user: int) -> None:
    transaction.write("DELETE FROM mutes WHERE user_id = ?", user)


async def lacking_rights(db: Database, group: int) -> str:
    rows = await db.read("SELECT rights FROM lacking_rights WHERE group_id = ?", group)
    return rows[0][0] if rows else ""


def save_lacking_rights(transaction: Transaction, group: int, rights: str) -> None:
    transaction.write("INSERT OR REPLACE INTO lacking_rights VALUES (?, ?)", group, rights)
