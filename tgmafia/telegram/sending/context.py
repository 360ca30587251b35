"""An outbox item at the moment of sending."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from aiogram.methods import TelegramMethod
from aiogram.types import Message

from tgmafia.engine import Game, Pack
from tgmafia.hosting.outbox.items import OutboxItem, Rank
from tgmafia.hosting.table import Table
from tgmafia.storage import Transaction, journal
from tgmafia.storage.outbox import OutboxRow, SentPage
from tgmafia.telegram.keyboards import Keyboard
from tgmafia.telegram.runtime import Address, Runtime
from tgmafia.telegram.sending.permits import Permits
from tgmafia.texts import Narrator, Words

T = TypeVar("T")


@dataclass
class RenderContext:
    runtime: Runtime
    row: OutboxRow
    address: Address
    found_table: Table | None
    pages: list[SentPage]
    """The messages that it has been sent as so far."""
    transaction: Transaction
    """Committed when the attempt ends, however it ends."""
    permits: Permits
    buttons: Sequence["MoreButtons"] = ()

    @property
    def table(self) -> Table:
        if self.found_table is None:
            raise LookupError(f"{self.row.kind} belongs to no game")
        return self.found_table

    @property
    def game(self) -> Game[Any]:
        return self.table.state

    @property
    def pack(self) -> Pack[Any]:
        return self.table.pack_in(self.runtime.packs)

    @cached_property
    def narrator(self) -> Narrator:
        return self.table.narrator(self.pack, self.address.language)

    @property
    def words(self) -> Words:
        return self.narrator.words if self.found_table else Words(self.address.language)

    async def told(self, first_step: int = 0, last_step: int | None = None) -> list[journal.Entry]:
        return await journal.told(self.runtime.db, self.table.id, first_step, last_step or self.table.steps)

    def post(self, recipient: str, item: OutboxItem, merge_key: str = "", *, rank: Rank = Rank.ESSENTIAL) -> None:
        """A further item of the same game."""
        self.runtime.outbox.post(self.transaction, self.row.game, recipient, item, merge_key, rank=rank)

    async def more_buttons(self, message: str) -> Keyboard:
        sources = (offered[message] for offered in self.buttons if message in offered)
        return [row for source in sources for row in await source(self)]

    async def call(self, method: TelegramMethod[T]) -> T:
        """Make a call that counts against this chat's limits."""
        async with self.permits.spend():
            result = await self.runtime.bot(method)
        self.runtime.note_message(self.address.chat_id, getattr(result, "message_id", 0))
        return result

    def note_sent(self, sent: Message) -> None:
        """For a job that sends a picture or a file, so that a retry finds it in `pages`."""
        self.pages.append(SentPage(sent.chat.id, sent.message_id, ""))


MoreButtons = Mapping[str, Callable[[RenderContext], Awaitable[Keyboard]]]
"""A feature's rows for the `lobby`, `card`, `phase`, `panel` or `result` message, or for any `private` one."""
