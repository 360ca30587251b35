"""Which stored games mention which user."""

from typing import NamedTuple

from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


class Appearance(NamedTuple):
    game: str
    dealt_seat: int | None
    snapshot: bytes
    state: bytes | None


def note(transaction: Transaction, user: int, game_id: str, dealt_seat: int | None = None) -> None:
    transaction.write("INSERT OR IGNORE INTO appearances VALUES (?, ?, ?)", user, game_id, dealt_seat)


async def in_finished_games(db: Database, user: int) -> list[Appearance]:
    rows = await db.read(
        """SELECT game, seat, snapshot, state FROM appearances JOIN games ON games.id = game
        WHERE user = ? AND ended_at IS NOT NULL""",
        user,
    )
    return [Appearance(*row) for row in rows]


def rewrite(transaction: Transaction, user: int, cleaned: Appearance) -> None:
    transaction.write(
        "UPDATE games SET snapshot = ?, state = ? WHERE id = ?", cleaned.snapshot, cleaned.state, cleaned.game
    )
    # The id of a private chat is its user's, and a solo game has that chat for its group.
    transaction.write("UPDATE games SET group_id = 0 WHERE id = ? AND group_id = ?", cleaned.game, user)
    transaction.write(
        "DELETE FROM sent WHERE game = ? AND json_extract(CAST(pages AS TEXT), '$[0][0]') = ?", cleaned.game, user
    )


def erase(transaction: Transaction, user: int) -> None:
    transaction.write("DELETE FROM appearances WHERE user = ?", user)
    # Calls to games that he never joined.
    transaction.write("DELETE FROM sent WHERE recipient = ?", to_chat(user))
