"""Who plays in which group."""

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


def note(transaction: Transaction, user: int, group: int, name: str, title: str) -> None:
    transaction.write("INSERT OR REPLACE INTO regulars VALUES (?, ?, ?, ?)", user, group, name, title)


async def groups_of(db: Database, user: int) -> dict[int, str]:
    """Each with its title."""
    return {row[0]: row[1] for row in await db.read("SELECT group_id, title FROM regulars WHERE user = ?", user)}


async def name_of(db: Database, user: int, group: int) -> str | None:
    rows = await db.read("SELECT name FROM regulars WHERE (user, group_id) = (?, ?)", user, group)
    return rows[0][0] if rows else None


def erase(transaction: Transaction, user: int) -> None:
    transaction.write("DELETE FROM regulars WHERE user = ?", user)
