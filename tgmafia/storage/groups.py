"""Groups' settings, and where a group has moved."""

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


async def settings_of(db: Database, group_id: int) -> bytes | None:
    rows = await db.read("SELECT settings FROM groups WHERE id = ?", group_id)
    return rows[0][0] if rows else None


def save_settings(transaction: Transaction, group_id: int, settings: bytes) -> None:
    transaction.write("INSERT OR REPLACE INTO groups VALUES (?, ?)", group_id, settings)


async def moves(db: Database) -> dict[int, int]:
    return {row[0]: row[1] for row in await db.read("SELECT id, chat_id FROM moved_groups")}


def save_move(transaction: Transaction, group_id: int, chat_id: int) -> None:
    transaction.write("INSERT OR REPLACE INTO moved_groups VALUES (?, ?)", group_id, chat_id)
