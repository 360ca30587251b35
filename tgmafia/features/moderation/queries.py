"""The record of what admins have done to players."""

from typing import NamedTuple

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction

KEPT_FOR_A_GROUP = 500


class Sanction(NamedTuple):
    id: str
    group: int
    at: float
    kind: str
    admin: int | None
    """None for an anonymous admin."""
    admin_name: str
    user: int
    user_name: str
    reason: str = ""
    until: float = 0.0
    """When an ignore ends."""
    receipt: str = ""
    """What it takes to undo it."""
    undoer: int | None = None
    undoer_name: str | None = None

    @property
    def is_undone(self) -> bool:
        return self.undoer_name is not None


def add(transaction: Transaction, sanction: Sanction) -> None:
    transaction.write(f"INSERT INTO sanctions VALUES ({', '.join('?' * len(sanction))})", *sanction)
    transaction.write(
        """DELETE FROM sanctions WHERE until < ? AND rowid IN
            (SELECT rowid FROM sanctions WHERE group_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
        *(sanction.at, sanction.group, KEPT_FOR_A_GROUP),
    )


def mark_undone(transaction: Transaction, sanction_id: str, undoer: int | None, name: str) -> None:
    transaction.write("UPDATE sanctions SET undoer_id = ?, undoer_name = ? WHERE id = ?", undoer, name, sanction_id)


async def find(db: Database, group: int, sanction_id: str) -> Sanction | None:
    rows = await db.read("SELECT * FROM sanctions WHERE id = ? AND group_id = ?", sanction_id, group)
    return Sanction(*rows[0]) if rows else None


async def latest(db: Database, group: int, skip: int, count: int) -> list[Sanction]:
    rows = await db.read(
        "SELECT * FROM sanctions WHERE group_id = ? ORDER BY rowid DESC LIMIT ? OFFSET ?", group, count, skip
    )
    return [Sanction(*row) for row in rows]


async def standing(db: Database, group: int, user: int, kind: str) -> int:
    """How many of this kind he has that were not undone."""
    rows = await db.read(
        "SELECT count(*) FROM sanctions WHERE (group_id, user_id, kind) = (?, ?, ?) AND undoer_name IS NULL",
        *(group, user, kind),
    )
    return int(rows[0][0])


async def running(db: Database, now: float) -> list[Sanction]:
    rows = await db.read("SELECT * FROM sanctions WHERE until > ? AND undoer_name IS NULL", now)
    return [Sanction(*row) for row in rows]


async def last_game(db: Database, group: int) -> str | None:
    rows = await db.read(
        "SELECT id FROM games WHERE group_id = ? AND state IS NOT NULL ORDER BY ended_at DESC LIMIT 1", group
    )
    return rows[0][0] if rows else None


def erase_user(transaction: Transaction, user: int, now: float) -> None:
    """A running ignore is kept without his name, or being forgotten would be a way out of it."""
    transaction.write("DELETE FROM sanctions WHERE user_id = ? AND (until <= ? OR undoer_name IS NOT NULL)", user, now)
    transaction.write("UPDATE sanctions SET user_name = '', reason = '' WHERE user_id = ?", user)
    transaction.write("UPDATE sanctions SET admin_id = NULL, admin_name = '' WHERE admin_id = ?", user)
    transaction.write("UPDATE sanctions SET undoer_id = NULL, undoer_name = '' WHERE undoer_id = ?", user)


def drop_forgotten(transaction: Transaction, now: float) -> None:
    transaction.write("DELETE FROM sanctions WHERE user_name = '' AND until <= ?", now)


async def ignored_in(db: Database, group: int, now: float) -> set[int]:
    return {sanction.user for sanction in await running(db, now) if sanction.group == group}
