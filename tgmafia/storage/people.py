"""What the bot remembers of a user between games."""

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


async def profile_of(db: Database, user_id: int) -> bytes | None:
    rows = await db.read("SELECT profile FROM people WHERE id = ?", user_id)
    return rows[0][0] if rows else None


def save_profile(transaction: Transaction, user_id: int, profile: bytes) -> None:
    transaction.write("INSERT OR REPLACE INTO people VALUES (?, ?)", user_id, profile)


def erase_profile(transaction: Transaction, user_id: int) -> None:
    transaction.write("DELETE FROM people WHERE id = ?", user_id)
