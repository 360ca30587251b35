"""Deletes what is no longer needed. Each call takes one small batch, so that no tap waits long behind it."""

import json

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction

UPDATES_IN_A_BATCH = 500
GAMES_IN_A_BATCH = 10

# Money is accounted for long after the game that moved it.
_KEPT_FOR_GOOD = ("ledger",)
# The game has no message to send and no room to release.
_IS_SETTLED = """NOT EXISTS (SELECT 1 FROM outbox WHERE outbox.game = games.id)
    AND games.id NOT IN (SELECT json_extract(CAST(lease AS TEXT), '$.game') FROM rooms WHERE lease IS NOT NULL)"""


class Pruner:
    def __init__(self, db: Database, tables: list[str]) -> None:
        self._db = db
        self._tables = [table for table in tables if table not in _KEPT_FOR_GOOD]

    @classmethod
    async def of(cls, db: Database) -> "Pruner":
        """A table holds games' rows if it has a column named `game`."""
        rows = await db.read(
            """SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
                WHERE tables.type = 'table' AND columns.name = 'game'"""
        )
        return cls(db, [name for (name,) in rows])

    async def forget_updates(self, before: float) -> bool:
        """Handled updates. Like the other methods, it says whether it found any."""
        rows = await self._db.read(
            "SELECT position FROM inbox WHERE raw IS NULL AND received_at < ? LIMIT ?", before, UPDATES_IN_A_BATCH
        )
        transaction = Transaction()
        for (position,) in rows:
            transaction.write("DELETE FROM inbox WHERE position = ?", position)
        await self._db.commit(transaction)
        return bool(rows)

    async def forget_messages(self, before: float) -> bool:
        """The ids of finished games' messages, which nothing will edit any more."""
        # From `sent`, which stays small, and not from all the games that ever ended.
        return await self._delete(
            f"""SELECT id FROM (SELECT DISTINCT game FROM sent) AS shown CROSS JOIN games ON id = shown.game
                WHERE ended_at < ? AND {_IS_SETTLED} LIMIT ?""",
            before,
            {"sent": "game"},
        )

    async def forget_games(self, before: float) -> bool:
        return await self._delete(
            f"SELECT id FROM games WHERE ended_at < ? AND {_IS_SETTLED} LIMIT ?",
            before,
            dict.fromkeys(self._tables, "game") | {"games": "id"},
        )

    async def _delete(self, due: str, before: float, columns: dict[str, str]) -> bool:
        ids = [game_id for (game_id,) in await self._db.read(due, before, GAMES_IN_A_BATCH)]
        if not ids:
            return False
        # Asked again in the transaction, since an item may have been posted after the read.
        batch = f"SELECT id FROM games WHERE id IN (SELECT value FROM json_each(?)) AND {_IS_SETTLED}"
        transaction = Transaction()
        for table, column in columns.items():
            transaction.write(f'DELETE FROM "{table}" WHERE {column} IN ({batch})', json.dumps(ids))
        await self._db.commit(transaction)
        return True
