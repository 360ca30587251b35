"""Updates that Telegram has handed over."""

import json
from collections.abc import Mapping

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


async def store(db: Database, updates: Mapping[int, bytes], now: float) -> list[int]:
    """Commit these updates, and return the ids of those that were not seen before."""
    if not updates:
        return []
    rows = await db.read(
        "SELECT update_id FROM inbox WHERE update_id IN (SELECT value FROM json_each(?))", json.dumps(list(updates))
    )
    seen = {update_id for (update_id,) in rows}
    new = [update_id for update_id in updates if update_id not in seen]
    transaction = Transaction()
    for update_id in new:
        transaction.write(
            "INSERT INTO inbox (update_id, received_at, raw) VALUES (?, ?, ?)", update_id, now, updates[update_id]
        )
    await db.commit(transaction)
    return new


async def unhandled(db: Database) -> list[bytes]:
    return [raw for (raw,) in await db.read("SELECT raw FROM inbox WHERE raw IS NOT NULL ORDER BY position")]


def mark_handled(transaction: Transaction, update_id: int) -> None:
    transaction.write("UPDATE inbox SET raw = NULL WHERE update_id = ?", update_id)
