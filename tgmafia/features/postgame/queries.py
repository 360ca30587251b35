"""What a game's chronicle needs beyond its journal."""

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


def add(transaction: Transaction, game_id: str, note: bytes) -> None:
    transaction.write("INSERT INTO chronicle_notes (game, note) VALUES (?, ?)", game_id, note)


async def of_game(db: Database, game_id: str) -> list[bytes]:
    return [
        row[0] for row in await db.read("SELECT note FROM chronicle_notes WHERE game = ? ORDER BY position", game_id)
    ]
