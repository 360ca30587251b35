"""Where outbox items are handed in."""

from collections.abc import Callable
from itertools import count

import msgspec

from tgmafia.hosting.outbox.items import OutboxItem, Rank
from tgmafia.hosting.tags import tag_of
from tgmafia.storage import Database, Transaction, outbox
from tgmafia.storage.outbox import OutboxRow

ONE_OFF = "#"
"""Begins the merge key of a message that is never edited."""
STANDING = "@"
"""Begins the merge key of a message that belongs to no game, and is edited in place for as long as it has buttons."""

# Markup is a subclass of `str`, which msgspec does not take by itself.
_ENCODER = msgspec.json.Encoder(enc_hook=str.__str__)


class Outbox:
    def __init__(self) -> None:
        self._numbers = count(1)
        self.on_row: Callable[[OutboxRow], None] = lambda _: None
        """Called for each row once it is committed."""

    async def resume_numbering(self, db: Database) -> None:
        self._numbers = count(await outbox.last_revision(db) + 1)

    def post(
        self,
        transaction: Transaction,
        game: str,
        recipient: str,
        item: OutboxItem,
        merge_key: str = "",
        *,
        rank: Rank = Rank.ESSENTIAL,
        fresh: bool = False,
    ) -> None:
        """The first item with a merge key is sent, and later ones edit its message. With no key, it is a one-off.

        A `fresh` item moves its message to the end of the chat.
        """
        kind, body = tag_of(type(item)), _ENCODER.encode(item)
        self.post_encoded(transaction, game, recipient, kind, body, merge_key, rank=rank, fresh=fresh)

    def post_encoded(
        self,
        transaction: Transaction,
        game: str,
        recipient: str,
        kind: str,
        body: bytes,
        merge_key: str,
        *,
        rank: Rank,
        fresh: bool = False,
    ) -> None:
        number = next(self._numbers)
        row = OutboxRow(game, recipient, merge_key or f"{ONE_OFF}{number}", number, number, rank, fresh, kind, body)
        outbox.put(transaction, row)
        transaction.after_commit(lambda: self.on_row(row))
