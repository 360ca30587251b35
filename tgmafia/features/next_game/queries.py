"""Who is waiting for a group's next lobby."""

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


async def waiting(db: Database, group_id: int) -> list[int]:
    return [row[0] for row in await db.read("SELECT user_id FROM next_game WHERE group_id = ?", group_id)]


def add(transaction: Transaction, group_id: int, user_id: int) -> None:
    transaction.write("INSERT OR IGNORE INTO next_game VALUES (?, ?)", group_id, user_id)


def remove(transaction: Transaction, group_id: int, user_id: int) -> None:
    transaction.write("DELETE FROM next_game WHERE (group_id, user_id) = (?, ?)", group_id, user_id)


def erase_user(transaction: Transaction, user_id: int) -> None:
    transaction.write("DELETE FROM next_game WHERE user_id = ?", user_id)
