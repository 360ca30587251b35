"""Photos and documents."""

from dataclasses import dataclass, field
from typing import Literal

FileKind = Literal["photo", "document"]


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that came with a call."""

    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class StoredFile:
    """A file that Telegram keeps, and that the bot can send again by its id."""

    id: str
    kind: FileKind
    name: str
    mime_type: str
    data: bytes = field(repr=False)
    width: int = 0
    height: int = 0
