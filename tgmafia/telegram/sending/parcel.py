"""A letter at the moment of sending."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from aiogram.methods import TelegramMethod

from tgmafia.engine import Game, Pack
from tgmafia.hosting.posts import Rank
from tgmafia.hosting.table import Table
from tgmafia.storage import Work, journal
from tgmafia.storage.outbox import Letter, SentPage
from tgmafia.telegram.messages import Keyboard
from tgmafia.telegram.services import Address, Services
from tgmafia.texts import Narrator, Words

T = TypeVar("T")


@dataclass
class Parcel:
    services: Services
    letter: Letter
    address: Address
    found_table: Table | None
    pages: list[SentPage]
    """The messages that fill its slot so far."""
    work: Work
    """Committed when the attempt ends, however it ends."""

    @property
    def table(self) -> Table:
        if self.found_table is None:
            raise LookupError(f"{self.letter.kind} belongs to no game")
        return self.found_table

    @property
    def game(self) -> Game[Any]:
        return self.table.state

    @property
    def pack(self) -> Pack[Any]:
        return self.services.venue.packs[self.table.pack]

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.pack, self.address.language, self.table.names, salt=self.table.id)

    @property
    def words(self) -> Words:
        return self.narrator.words if self.found_table else Words(self.address.language)

    async def told(self, first_step: int = 0, last_step: int | None = None) -> list[journal.Entry]:
        return await journal.told(self.services.venue.db, self.table.id, first_step, last_step or self.table.steps)

    async def more_buttons(self, message: str) -> Keyboard:
        sources = (feature.buttons[message] for feature in self.services.features if message in feature.buttons)
        return [row for source in sources for row in await source(self)]

    async def call(self, method: TelegramMethod[T]) -> T:
        """Make a call that counts against this chat's limits."""
        is_decoration = self.letter.rank == Rank.DECORATION
        async with self.services.limiter.slot(self.address.chat_id or 0, is_decoration=is_decoration):
            return await self.services.bot(method)
