"""Message entities, and a text as Telegram stores it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from tgmafia.sandbox.botapi.detector import AUTOMATIC, detect

MAX_ENTITIES = 100

LIVE = AUTOMATIC | {"text_link", "text_mention"}
_OPAQUE = frozenset({"code", "pre", "text_link", "text_mention", "date_time"})


@dataclass(frozen=True, slots=True)
class Entity:
    """A span of a text, measured in UTF-16 units."""

    type: str
    offset: int
    length: int
    url: str | None = None
    user_id: int | None = None
    language: str | None = None
    custom_emoji_id: str | None = None
    unix_time: int | None = None
    date_time_format: str | None = None

    @property
    def end(self) -> int:
        return self.offset + self.length

    def extract(self, text: str) -> str:
        return text.encode("utf-16-le")[2 * self.offset : 2 * self.end].decode("utf-16-le")


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def finish(text: str, formatting: Iterable[Entity] = ()) -> tuple[str, tuple[Entity, ...]]:
    """A text as Telegram stores it: trimmed, with its formatting and its automatic entities in reading order."""
    trimmed = text.strip()
    cut = utf16_length(text) - utf16_length(text.lstrip())
    kept = sorted(_clip(formatting, cut, utf16_length(trimmed)), key=_reading_order)[:MAX_ENTITIES]
    opaque = [entity for entity in kept if entity.type in _OPAQUE]
    found = [
        entity
        for entity in _automatic(trimmed)
        if not any(entity.offset < other.end and other.offset < entity.end for other in opaque)
    ]
    return trimmed, tuple(sorted(kept + found, key=_reading_order))


def _reading_order(entity: Entity) -> tuple[int, int]:
    return entity.offset, -entity.length


def _clip(entities: Iterable[Entity], cut: int, size: int) -> Iterator[Entity]:
    for entity in entities:
        start, end = max(entity.offset - cut, 0), min(entity.end - cut, size)
        if start < end:
            yield replace(entity, offset=start, length=end - start)


def _automatic(text: str) -> Iterator[Entity]:
    for kind, start, end in detect(text):
        yield Entity(kind, utf16_length(text[:start]), utf16_length(text[start:end]))
