"""The one object that handlers, views and jobs share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import Flag, StrEnum, auto
from typing import Any, NamedTuple

from aiogram import Bot
from cachetools import LRUCache

from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.registry import Tables
from tgmafia.storage import Transaction
from tgmafia.telegram.ephemeral_support import EphemeralSupport
from tgmafia.telegram.sending.replies import ReplyRouter
from tgmafia.telegram.sending.scheduler import Scheduler

_CHATS_KEPT = 20_000

RawUpdate = dict[str, Any]
Eraser = Callable[[Transaction, int], Awaitable[None]]


class Menu(Flag):
    """Where a command is used."""

    PRIVATE = auto()
    GROUP = auto()
    ADMINS = auto()


class Section(StrEnum):
    """A page of /help. Each has a text `help-section-NAME`."""

    GAME = "game"
    CLUB = "club"
    MONEY = "money"
    ROOMS = "rooms"
    SETTINGS = "settings"
    MODERATION = "moderation"


class Listing(NamedTuple):
    """Where a command is shown."""

    menu: Menu
    section: Section
    is_leading: bool


class Address(NamedTuple):
    chat_id: int | None
    """None for a job, which writes to no chat of its own."""
    language: str
    topic: int | None = None


@dataclass(kw_only=True)
class Runtime(BaseRuntime):
    bot: Bot
    username: str
    tables: Tables = field(init=False)
    scheduler: Scheduler = field(init=False)
    replies: ReplyRouter = field(init=False)
    ephemeral: EphemeralSupport = field(init=False)
    last_messages: LRUCache[int, int] = field(default_factory=lambda: LRUCache(_CHATS_KEPT))
    """The id of the latest message in each private chat, as far as this run has seen."""
    commands: dict[str, Listing] = field(default_factory=dict)
    command_names: set[str] = field(default_factory=set)
    """All that the bot answers to, in a menu or not."""
    erasers: list[Eraser] = field(default_factory=list)
    addresses: dict[str, Callable[[Table | None, str], Awaitable[Address | None]]] = field(default_factory=dict)
    """Further kinds of recipient, by the part before the colon. Each is given the part after. None drops the item."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.tables = Tables(self)
        self.ephemeral = EphemeralSupport(self.bot, self.clock.now)
        self.scheduler = Scheduler(self.settings, self.clock, self._has_table)
        self.replies = ReplyRouter(self.scheduler, self.settings.rate_group)

    @property
    def private_chat_link(self) -> str:
        return f"https://t.me/{self.username}"

    def start_link(self, payload: str) -> str:
        return f"{self.private_chat_link}?start={payload}"

    def start_group_link(self, payload: str) -> str:
        """Telegram asks for a group, and sends the payload there."""
        return f"{self.private_chat_link}?startgroup={payload}"

    def note_message(self, chat_id: int | None, message_id: int) -> None:
        if chat_id and chat_id > 0 and message_id > self.last_messages.get(chat_id, 0):
            self.last_messages[chat_id] = message_id

    def _has_table(self, chat_id: int) -> bool:
        return bool(self.tables.in_group(self.groups.id_of(chat_id)))
