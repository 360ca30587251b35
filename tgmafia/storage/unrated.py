"""The games in which a computer player has taken over a seat."""

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


def mark(transaction: Transaction, game_id: str) -> None:
    transaction.write("INSERT OR IGNORE INTO unrated_games VALUES (?)", game_id)


async def is_marked(db: Database, game_id: str) -> bool:
    return bool(await db.read("SELECT 1 FROM unrated_games WHERE game = ?", game_id))
