"""Which wordings a group has heard."""

from msgspec import json

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


async def used_in(db: Database, group: int) -> dict[str, int]:
    rows = await db.read("SELECT used FROM voice_wordings WHERE group_id = ?", group)
    return json.decode(rows[0][0], type=dict[str, int]) if rows else {}


def save(transaction: Transaction, group: int, used: dict[str, int]) -> None:
    transaction.write("INSERT OR REPLACE INTO voice_wordings VALUES (?, ?)", group, json.encode(used))


def erase(transaction: Transaction, group: int) -> None:
    transaction.write("DELETE FROM voice_wordings WHERE group_id = ?", group)
