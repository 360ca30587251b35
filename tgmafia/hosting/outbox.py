"""Where posts are handed in."""

from collections.abc import Callable
from itertools import count

import msgspec

from tgmafia.hosting.posts import Post, Rank, kind_of
from tgmafia.storage import Database, Work, outbox
from tgmafia.storage.outbox import Letter

ONE_OFF = "#"
"""Begins the slot of a message that is never edited."""

# Markup is a subclass of `str`, which msgspec does not take by itself.
_ENCODER = msgspec.json.Encoder(enc_hook=str.__str__)


class Outbox:
    def __init__(self) -> None:
        self._numbers = count(1)
        self.on_letter: Callable[[Letter], None] = lambda _: None
        """Called for each letter once it is committed."""

    async def resume_numbering(self, db: Database) -> None:
        self._numbers = count(await outbox.last_revision(db) + 1)

    def post(
        self,
        work: Work,
        game: str,
        recipient: str,
        post: Post,
        slot: str = "",
        *,
        rank: Rank = Rank.MESSAGE,
        fresh: bool = False,
    ) -> None:
        """Fill a slot: the first post there is a message, and later ones edit it. With no slot, it is a one-off.

        A `fresh` post moves its message to the end of the chat.
        """
        number = next(self._numbers)
        body = _ENCODER.encode(post)
        letter = Letter(game, recipient, slot or f"{ONE_OFF}{number}", number, number, rank, fresh, kind_of(post), body)
        outbox.put(work, letter)
        work.after_commit(lambda: self.on_letter(letter))
