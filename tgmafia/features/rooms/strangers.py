"""Puts names to the people in a room of whom no update told, as after an older backup is restored.

Telegram lists no members, so the bot asks about the people that it knows, one by one.
"""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from itertools import chain

from aiogram.types import User

from tgmafia.features.rooms import queries
from tgmafia.features.rooms.queries import Room
from tgmafia.features.rooms.survey import REFUSALS, Survey, is_guest
from tgmafia.hosting.table import Table
from tgmafia.telegram.runtime import Runtime

_ASKED_AT_ONCE, _ASKED_FOR_A_GAME, _REGULARS_READ = 10, 100, 500


@dataclass
class _Progress:
    ruled_out: set[int] = field(default_factory=set)
    """An update tells of any later entry, so nobody is asked about twice."""
    calls: Counter[str | None] = field(default_factory=Counter)
    """By game."""


class StrangerSearch:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._unfinished: dict[int, _Progress] = {}

    def is_unfinished(self, room: Room) -> bool:
        return room.chat_id in self._unfinished

    async def find(self, room: Room, found: Survey, table: Table | None) -> list[User]:
        """It makes no call unless the headcount is too high, and stops once that is explained."""
        missing = found.strangers(room.inside)
        named: list[User] = []
        if missing:
            progress, game = self._unfinished.setdefault(room.chat_id, _Progress()), table.id if table else None
            skipped = progress.ruled_out | found.admins | room.inside
            likely = [user for user in await self._known_people(table) if user not in skipped]
            del likely[max(_ASKED_FOR_A_GAME - progress.calls[game], 0) :]
            while likely and len(named) < missing:
                asked, likely = likely[:_ASKED_AT_ONCE], likely[_ASKED_AT_ONCE:]
                named += filter(None, await asyncio.gather(*(self.guest(room, user) for user in asked)))
                progress.calls[game] += len(asked)
                progress.ruled_out.update(set(asked).difference(user.id for user in named))
        if len(named) >= missing:
            self._unfinished.pop(room.chat_id, None)
        return named

    async def guest(self, room: Room, user: int) -> User | None:
        """This user, if he is inside and can be removed."""
        try:
            member = await self._runtime.bot.get_chat_member(room.chat_id, user)
        except REFUSALS:
            return None
        return member.user if is_guest(member) else None

    async def _known_people(self, table: Table | None) -> list[int]:
        """The likeliest first. With no game to go by, those of every group."""
        players = (user for each in ([table] if table else self._runtime.tables) for user in each.humans.values())
        regulars = await queries.regulars(self._runtime.db, table.group if table else None, _REGULARS_READ)
        return list(dict.fromkeys(chain(players, regulars)))
