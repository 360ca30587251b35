"""What all the games of one bot share."""

import asyncio
import base64
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tgmafia.clock import Clock
from tgmafia.engine import Pack, Seat, SetWallet
from tgmafia.hosting.chats.groups import Groups
from tgmafia.hosting.chats.people import People
from tgmafia.hosting.outbox.queue import Outbox
from tgmafia.hosting.table import Table
from tgmafia.settings import Settings
from tgmafia.storage import Database, Transaction

Entropy = Callable[[], str]


def system_entropy() -> str:
    """128 bits, in hexadecimal."""
    return secrets.token_hex(16)


@dataclass(kw_only=True)
class BaseRuntime:
    """The part of the runtime that knows no Telegram."""

    settings: Settings
    clock: Clock
    db: Database
    packs: Mapping[str, Pack[Any]]
    entropy: Entropy = system_entropy
    outbox: Outbox = field(default_factory=Outbox)
    online: asyncio.Event = field(default_factory=asyncio.Event)
    """Set while people's taps can get through."""
    groups: Groups = field(init=False)
    people: People = field(init=False)
    bring_wallets: Callable[[Table, Transaction], Awaitable[dict[Seat, SetWallet]]] | None = None
    """What people own as a pack with money is dealt. Any other seat has the pack's starting wallet."""

    def __post_init__(self) -> None:
        self.groups = Groups(self.db)
        self.people = People(self.db)

    def new_game_id(self) -> str:
        """Short, since every button carries it, and with enough bits that none comes up twice."""
        return base64.urlsafe_b64encode(bytes.fromhex(self.entropy())[:6]).decode()
