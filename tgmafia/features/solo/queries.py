"""Each user's running totals, and the erasure of his solo games."""

from typing import NamedTuple

from tgmafia.players import Level
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


class Tally(NamedTuple):
    rules: str
    level: Level
    games: int
    wins: int


def add_game(transaction: Transaction, user: int, rules: str, level: Level, *, has_won: bool) -> None:
    transaction.write(
        """INSERT INTO solo_standings VALUES (?, ?, ?, 1, ?)
        ON CONFLICT (user, rules, level) DO UPDATE SET games = games + 1, wins = wins + excluded.wins""",
        *(user, rules, level.value, int(has_won)),
    )


async def tallies(db: Database, user: int) -> list[Tally]:
    rows = await db.read(
        "SELECT rules, level, games, wins FROM solo_standings WHERE user = ? ORDER BY games DESC", user
    )
    return [Tally(rules, Level(level), games, wins) for rules, level, games, wins in rows]


def erase(transaction: Transaction, user: int) -> None:
    transaction.write("DELETE FROM solo_standings WHERE user = ?", user)
