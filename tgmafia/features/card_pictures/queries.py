"""The file ids of uploaded pictures."""

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


async def file_ids(db: Database) -> dict[str, str]:
    return {row[0]: row[1] for row in await db.read("SELECT card, file_id FROM pictures")}


def save_file_id(transaction: Transaction, card: str, file_id: str) -> None:
    transaction.write("INSERT OR REPLACE INTO pictures VALUES (?, ?)", card, file_id)
