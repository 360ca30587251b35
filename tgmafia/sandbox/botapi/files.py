"""Photos, GIFs and documents."""

import mimetypes
from dataclasses import dataclass, field
from io import BytesIO
from typing import Literal

from PIL import Image

FileKind = Literal["photo", "animation", "document"]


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


def stored_picture(upload: Upload, kind: FileKind, file_id: str) -> StoredFile | None:
    """None if it is no picture of this kind."""
    try:
        image = Image.open(BytesIO(upload.data), formats=("GIF",) if kind == "animation" else ("JPEG", "PNG"))
    except (OSError, Image.DecompressionBombError):
        return None
    return StoredFile(file_id, kind, upload.name, Image.MIME[str(image.format)], upload.data, *image.size)


def stored_document(upload: Upload, file_id: str) -> StoredFile:
    mime_type = mimetypes.guess_type(upload.name)[0] or "application/octet-stream"
    return StoredFile(file_id, "document", upload.name, mime_type, upload.data)
