"""Snapshots, which are the authority on a game."""

from typing import NamedTuple

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


class GameRow(NamedTuple):
    id: str
    group_id: int
    format: int
    snapshot: bytes
    state: bytes | None
    ended_at: float | None


def save(transaction: Transaction, row: GameRow) -> None:
    transaction.write(
        """INSERT INTO games VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            format = excluded.format, snapshot = excluded.snapshot, state = excluded.state,
            ended_at = excluded.ended_at""",
        *row,
    )


def save_snapshot(transaction: Transaction, row: GameRow) -> None:
    transaction.write("UPDATE games SET format = ?, snapshot = ? WHERE id = ?", row.format, row.snapshot, row.id)


def drop_unsent(transaction: Transaction, game_id: str) -> None:
    transaction.write("DELETE FROM outbox WHERE game = ?", game_id)


async def open_ids(db: Database) -> list[str]:
    """Oldest first."""
    return [game_id for (game_id,) in await db.read("SELECT id FROM games WHERE ended_at IS NULL ORDER BY rowid")]


async def open_games(db: Database) -> list[GameRow]:
    return [GameRow(*row) for row in await db.read("SELECT * FROM games WHERE ended_at IS NULL")]


async def find(db: Database, game_id: str) -> GameRow | None:
    rows = await db.read("SELECT * FROM games WHERE id = ?", game_id)
    return GameRow(*rows[0]) if rows else None
