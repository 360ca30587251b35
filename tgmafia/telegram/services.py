"""What handlers and views are given, and how a part of the bot plugs in."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from aiogram import Bot, Router

from tgmafia.hosting.posts import Post
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables import Observer, Tables
from tgmafia.hosting.venue import Venue
from tgmafia.storage import Work
from tgmafia.telegram.messages import Keyboard, Outgoing
from tgmafia.telegram.sending.limiter import Limiter

if TYPE_CHECKING:
    from tgmafia.telegram.sending.parcel import Parcel
    from tgmafia.telegram.visit import Visit

RawUpdate = dict[str, Any]


class Menu(Flag):
    """Where a command is listed."""

    PRIVATE = auto()
    GROUP = auto()
    ADMINS = auto()


class Address(NamedTuple):
    chat_id: int | None
    """None for an errand, which writes to no chat of its own."""
    language: str
    topic: int | None = None


View = Callable[["Parcel", Any], Awaitable[Outgoing | None]]
"""Words a post. With None nothing is sent, so a view may instead run an errand that must outlive a crash."""


@dataclass
class Feature:
    """One part of the bot. `app.py` lists them all."""

    routers: Sequence[Router] = ()
    commands: Mapping[str, Menu] = field(default_factory=dict)
    """Each has a text `command-NAME`."""
    views: Mapping[type[Post], View] = field(default_factory=dict)
    observers: Sequence[Observer] = ()
    addresses: Mapping[str, Callable[[Table | None, str], Awaitable[Address | None]]] = field(default_factory=dict)
    """By the part of a recipient before its colon; each is given the part after. None drops the letter."""
    buttons: Mapping[str, Callable[["Parcel"], Awaitable[Keyboard]]] = field(default_factory=dict)
    """More rows for the `lobby`, `card` or `result` message."""
    listens: Callable[[RawUpdate], bool] | None = None
    """Asks for a group's message that would otherwise be dropped as chatter."""
    shuns: Callable[[RawUpdate], bool] | None = None
    """Has a group's command dropped as chatter, before anyone else's can queue up behind it."""
    is_echo: Callable[[RawUpdate], bool] | None = None
    """Has a `chat_member` update dropped, because it tells only what this feature has just done itself."""
    gate: Callable[["Visit"], Awaitable[bool]] | None = None
    """Runs before the routers. False ends the update's handling."""
    forget: Callable[[Work, int], Awaitable[None]] | None = None
    """Erases what this feature stores about a user."""
    prepare: Callable[[], Awaitable[None]] | None = None
    """Runs at start-up, once the tables are loaded and before any update or letter."""
    background: Callable[[], Awaitable[None]] | None = None
    """Runs beside the bot, and is cancelled when it stops."""


@dataclass
class Services:
    venue: Venue
    tables: Tables
    bot: Bot
    username: str
    limiter: Limiter
    features: list[Feature] = field(default_factory=list)

    def start_link(self, payload: str) -> str:
        return f"https://t.me/{self.username}?start={payload}"
