"""Photos and documents."""

import mimetypes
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


def stored_document(upload: Upload, file_id: str) -> StoredFile:
    mime_type = mimetypes.guess_type(upload.name)[0] or "application/octet-stream"
    return StoredFile(file_id, "document", upload.name, mime_type, upload.data)
