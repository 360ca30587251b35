"""Groups: what their admins have set, and the chat that each is in now."""

import asyncio
from enum import StrEnum
from weakref import WeakValueDictionary

import msgspec

from tgmafia.engine import Setting
from tgmafia.storage import Database, Work, groups


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"
    DAILY = "daily"


class GroupSettings(msgspec.Struct, frozen=True, omit_defaults=True):
    """A lobby follows these. A game keeps the copy that it began with, but for the language and the silence rules."""

    language: str | None = None
    time_zone: str = "UTC"
    pack: str | None = None
    pace: Pace = Pace.LIVE
    anyone_opens: bool = False
    max_players: int = 30
    lobby_seconds: int = 180
    lobby_days: int = 3
    """At the slow and daily paces."""
    phase_seconds: dict[str, dict[str, int]] = {}
    """Lengths at the live pace, by pack and phase."""
    slow_hours: int = 4
    closing_hours: tuple[int, ...] = (9, 21)
    silence_out: bool = True
    silence_asleep: bool = True
    silence_out_of_turn: bool = True
    silence_onlookers: bool = False
    early_night: bool = False
    remove_idle: bool = True
    practice_counts: bool = False
    options: dict[str, dict[str, Setting]] = {}
    """By pack."""


class Groups:
    """A group keeps its first chat id as its own id, so all that is stored for it follows an upgrade by itself."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._chats: dict[int, int] = {}
        self._ids: dict[int, int] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self) -> None:
        for group_id, chat_id in (await groups.moves(self._db)).items():
            self._remember(group_id, chat_id)

    def id_of(self, chat_id: int) -> int:
        return self._ids.get(chat_id, chat_id)

    def chat_of(self, group_id: int) -> int:
        return self._chats.get(group_id, group_id)

    def move(self, work: Work, old_chat_id: int, new_chat_id: int) -> None:
        group_id = self.id_of(old_chat_id)
        groups.save_move(work, group_id, new_chat_id)
        work.after_commit(lambda: self._remember(group_id, new_chat_id))

    def lock(self, group_id: int) -> asyncio.Lock:
        """Hold it from reading a group's settings until the new ones are committed."""
        return self._locks.setdefault(group_id, asyncio.Lock())

    async def settings(self, group_id: int) -> GroupSettings:
        stored = await groups.settings_of(self._db, group_id)
        return msgspec.json.decode(stored, type=GroupSettings) if stored else GroupSettings()

    def save(self, work: Work, group_id: int, settings: GroupSettings) -> None:
        groups.save_settings(work, group_id, msgspec.json.encode(settings))

    def _remember(self, group_id: int, chat_id: int) -> None:
        self._chats[group_id] = chat_id
        self._ids[chat_id] = group_id
