"""What all the games of one bot share."""

import base64
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tgmafia.clock import Clock
from tgmafia.engine import Pack
from tgmafia.hosting.groups import Groups
from tgmafia.hosting.outbox import Outbox
from tgmafia.hosting.people import People
from tgmafia.settings import Settings
from tgmafia.storage import Database

Entropy = Callable[[], str]


def system_entropy() -> str:
    """128 bits, in hexadecimal."""
    return secrets.token_hex(16)


@dataclass
class Venue:
    settings: Settings
    clock: Clock
    db: Database
    packs: Mapping[str, Pack[Any]]
    entropy: Entropy = system_entropy
    outbox: Outbox = field(default_factory=Outbox)
    groups: Groups = field(init=False)
    people: People = field(init=False)

    def __post_init__(self) -> None:
        self.groups = Groups(self.db)
        self.people = People(self.db)

    def new_game_id(self) -> str:
        """Short, since every button carries it, and with enough bits that none comes up twice."""
        return base64.urlsafe_b64encode(bytes.fromhex(self.entropy())[:6]).decode()
