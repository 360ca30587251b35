"""How a feature plugs in."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from aiogram import Router
from aiogram.exceptions import TelegramAPIError
from aiogram.filters import Command

from tgmafia.hosting.outbox.items import Job, OutboxItem
from tgmafia.hosting.tables.registry import Observer
from tgmafia.storage.outbox import OutboxRow
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import Eraser, Listing, Menu, RawUpdate, Section
from tgmafia.telegram.sending.context import MoreButtons, RenderContext

View = Callable[[RenderContext, Any], Awaitable[Outgoing | None]]
"""Words a message, unless it is no longer worth sending."""


@dataclass
class Feature:
    routers: Sequence[Router] = ()
    commands: Mapping[str, Menu] = field(default_factory=dict)
    """Each has a text `command-NAME`."""
    section: Section = field(default=Section.GAME, kw_only=True)
    """The page of /help that lists them."""
    leading: Collection[str] = field(default=(), kw_only=True)
    """Those that a newcomer needs. Only they are in Telegram's menu, and on the first page of /help."""
    views: Mapping[type[OutboxItem], View] = field(default_factory=dict)
    jobs: Mapping[type[Job], Callable[[RenderContext, Any], Awaitable[None]]] = field(default_factory=dict)
    observers: Sequence[Observer] = ()
    buttons: MoreButtons = field(default_factory=dict)
    triage: Callable[[RawUpdate], bool | None] | None = None
    """Sees an update before it is stored. True keeps even a group's chatter; False drops what nobody else keeps."""
    gate: Callable[[Request], Awaitable[bool]] | None = None
    """Runs before the routers. False ends the update's handling."""
    refused: Callable[[OutboxRow, TelegramAPIError], Awaitable[None]] | None = None
    """Hears of an outbox item that Telegram has refused for good, before it is dropped."""
    forget: Eraser | None = None
    """Erases what this feature stores about a user."""
    prepare: Callable[[], Awaitable[None]] | None = None
    """Runs at start-up, once the tables are loaded and before any update or outbox item."""
    background: Callable[[], Awaitable[None]] | None = None
    """Runs beside the bot, and is cancelled when it stops."""
    is_idle: Callable[[], bool] = lambda: True
    """False while `background` has work that is due."""

    def listings(self) -> dict[str, Listing]:
        return {name: Listing(menu, self.section, name in self.leading) for name, menu in self.commands.items()}

    def command_names(self) -> set[str]:
        """With the aliases that its routers take."""
        handlers = (each for router in self.routers for part in router.chain_tail for each in part.message.handlers)
        filters = (each.callback for handler in handlers for each in handler.filters or ())
        taken = (name for each in filters if isinstance(each, Command) for name in each.commands)
        return {*self.commands, *(name for name in taken if isinstance(name, str))}
