"""What is still to be sent, and the messages that were."""

from typing import NamedTuple

import msgspec

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


class OutboxRow(NamedTuple):
    game: str
    recipient: str
    merge_key: str
    position: int
    revision: int
    rank: int
    fresh: bool
    kind: str
    body: bytes

    @property
    def key(self) -> tuple[str, str, str]:
        return self.game, self.recipient, self.merge_key

    def merged_into(self, older: "OutboxRow") -> "OutboxRow":
        """The newer content, in the older one's place in the queue. `put` does the same to the row."""
        return self._replace(position=older.position, rank=max(self.rank, older.rank), fresh=self.fresh or older.fresh)


class SentPage(msgspec.Struct, frozen=True, array_like=True):
    chat_id: int
    message_id: int
    digest: str
    pinned: bool = False


def put(transaction: Transaction, row: OutboxRow) -> None:
    transaction.write(
        """INSERT INTO outbox VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            revision = excluded.revision, kind = excluded.kind, post = excluded.post,
            rank = max(rank, excluded.rank), fresh = fresh OR excluded.fresh""",
        *row,
    )


def settle(transaction: Transaction, row: OutboxRow) -> None:
    """Drop a row that is done with, unless it has been revised meanwhile."""
    transaction.write(
        "DELETE FROM outbox WHERE (game, recipient, slot, revision) = (?, ?, ?, ?)", *row.key, row.revision
    )


async def pending(db: Database) -> list[OutboxRow]:
    return [OutboxRow(*row) for row in await db.read("SELECT * FROM outbox ORDER BY position")]


async def last_revision(db: Database) -> int:
    return (await db.read("SELECT max(revision) FROM outbox"))[0][0] or 0


async def sent_pages(db: Database, key: tuple[str, str, str]) -> list[SentPage]:
    rows = await db.read("SELECT pages FROM sent WHERE (game, recipient, slot) = (?, ?, ?)", *key)
    return msgspec.json.decode(rows[0][0], type=list[SentPage]) if rows else []


async def recipients(db: Database, game: str, merge_key: str) -> list[str]:
    """Who has this message, or is about to get it."""
    rows = await db.read(
        """SELECT recipient FROM sent WHERE game = ?1 AND slot = ?2
        UNION SELECT recipient FROM outbox WHERE game = ?1 AND slot = ?2""",
        game,
        merge_key,
    )
    return [row[0] for row in rows]


def save_pages(transaction: Transaction, key: tuple[str, str, str], pages: list[SentPage]) -> None:
    if pages:
        transaction.write("INSERT OR REPLACE INTO sent VALUES (?, ?, ?, ?)", *key, msgspec.json.encode(pages))
    else:
        transaction.write("DELETE FROM sent WHERE (game, recipient, slot) = (?, ?, ?)", *key)
