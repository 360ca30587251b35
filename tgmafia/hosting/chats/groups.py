"""Groups: what their admins have set, and the chat that each is in now."""

import asyncio
from collections.abc import Callable
from enum import StrEnum
from weakref import WeakValueDictionary

import msgspec
from msgspec import field

from tgmafia.engine import Setting
from tgmafia.storage import Database, Transaction, groups
from tgmafia.texts import Theme


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"
    DAILY = "daily"


class Atmosphere(StrEnum):
    FULL = "full"
    PICTURES = "pictures"
    LINES = "lines"
    OFF = "off"

    @property
    def has_pictures(self) -> bool:
        return self in (Atmosphere.FULL, Atmosphere.PICTURES)

    @property
    def has_lines(self) -> bool:
        return self in (Atmosphere.FULL, Atmosphere.LINES)


class GroupSettings(msgspec.Struct, frozen=True, omit_defaults=True):
    """A lobby follows these. A game keeps the copy that it began with, but for language, silence and atmosphere."""

    language: str | None = field(name="language", default=None)
    time_zone: str = field(name="time_zone", default="UTC")
    pack: str | None = field(name="pack", default=None)
    pace: Pace = field(name="pace", default=Pace.LIVE)
    anyone_opens: bool = field(name="anyone_opens", default=False)
    max_players: int = field(name="max_players", default=30)
    lobby_seconds: int = field(name="lobby_seconds", default=180)
    lobby_days: int = field(name="lobby_days", default=3)
    """At the slow and daily paces."""
    phase_seconds: dict[str, dict[str, int]] = field(name="phase_seconds", default_factory=dict)
    """Lengths at the live pace, by pack and phase."""
    slow_hours: int = field(name="slow_hours", default=4)
    closing_hours: tuple[int, ...] = field(name="closing_hours", default=(9, 21))
    silence_out: bool = field(name="silence_out", default=True)
    silence_asleep: bool = field(name="silence_asleep", default=True)
    silence_out_of_turn: bool = field(name="silence_out_of_turn", default=True)
    silence_onlookers: bool = field(name="silence_onlookers", default=False)
    mute_everyone: bool = field(name="mute_everyone", default=False)
    """Sleepers and those out of turn are muted beforehand, and not only once they persist."""
    early_night: bool = field(name="early_night", default=False)
    early_vote: bool = field(name="early_vote", default=True)
    remove_idle: bool = field(name="remove_idle", default=True)
    practice_counts: bool = field(name="practice_counts", default=False)
    atmosphere: Atmosphere = field(name="atmosphere", default=Atmosphere.FULL)
    options: dict[str, dict[str, Setting]] = field(name="options", default_factory=dict)
    """By pack."""
    theme: Theme = field(name="theme", default_factory=Theme)


class Groups:
    """A group keeps its first chat id as its own id, so all that is stored for it follows an upgrade by itself."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._chats: dict[int, int] = {}
        self._ids: dict[int, int] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.on_new_settings: Callable[[int], None] = lambda _: None
        """Called with a group's id once its settings are committed."""

    async def load(self) -> None:
        for group_id, chat_id in (await groups.moves(self._db)).items():
            self._remember(group_id, chat_id)

    def id_of(self, chat_id: int) -> int:
        return self._ids.get(chat_id, chat_id)

    def chat_of(self, group_id: int) -> int:
        return self._chats.get(group_id, group_id)

    def move(self, transaction: Transaction, old_chat_id: int, new_chat_id: int) -> None:
        group_id = self.id_of(old_chat_id)
        groups.save_move(transaction, group_id, new_chat_id)
        transaction.after_commit(lambda: self._remember(group_id, new_chat_id))

    def lock(self, group_id: int) -> asyncio.Lock:
        """Hold it from reading a group's settings until the new ones are committed."""
        return self._locks.setdefault(group_id, asyncio.Lock())

    async def settings(self, group_id: int) -> GroupSettings:
        stored = await groups.settings_of(self._db, group_id)
        return msgspec.json.decode(stored, type=GroupSettings) if stored else GroupSettings()

    def save(self, transaction: Transaction, group_id: int, settings: GroupSettings) -> None:
        groups.save_settings(transaction, group_id, msgspec.json.encode(settings))
        transaction.after_commit(lambda: self.on_new_settings(group_id))

    def _remember(self, group_id: int, chat_id: int) -> None:
        self._chats[group_id] = chat_id
        self._ids[chat_id] = group_id
