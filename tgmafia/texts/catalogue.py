"""Loads Fluent files and formats their messages."""

import logging
import re
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import count, takewhile
from typing import TYPE_CHECKING, Any

from markupsafe import escape

from tgmafia.engine import MAX_NAME_LENGTH, Joined, OwnText, Pack, SetupPack, Wording
from tgmafia.texts.markup import Html, join, plain
from tgmafia.texts.names import clean_name, show_name

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "ru")
FALLBACK_LANGUAGE = "en"

Argument = str | int | float

_SELECTOR = re.compile(r"[\w-]{0,64}", re.ASCII)
_PLACEHOLDER = re.compile("\ue000(\\w+)\ue001")

log = logging.getLogger(__name__)


def language_of(code: str | None) -> str | None:
    """Our language for a tag such as `ru-RU`, if we have it."""
    language = (code or "").partition("-")[0].lower()
    return language if language in LANGUAGES else None


def own_files(language: str) -> list[Traversable]:
    return sorted((file for file in files("locales").joinpath(language).iterdir() if file.is_file()), key=str)


def pack_file(texts: tuple[str, str], language: str) -> Traversable:
    package, path = texts
    return files(package).joinpath(*path.format(language=language).split("/"))


@cache
def _bundle(language: str, pack_texts: tuple[str, str] | None) -> "FluentBundle":
    """A pack's messages, or else our own. Fluent is slow to import, and some commands need no text."""
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    for file in [pack_file(pack_texts, language)] if pack_texts else own_files(language):
        if file.is_file():
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")), allow_overrides=True)
    return bundle


@lru_cache(maxsize=8192)
def _find(language: str, pack_texts: tuple[str, str] | None, key: str) -> tuple["FluentBundle", Any] | None:
    name, _, attribute = key.partition(".")
    for each in dict.fromkeys((language, FALLBACK_LANGUAGE)):
        for source in (pack_texts, None):
            if (bundle := _bundle(each, source)).has_message(name):
                message = bundle.get_message(name)
                pattern = message.attributes.get(attribute) if attribute else message.value
                return None if pattern is None else (bundle, pattern)
    return None


@lru_cache(maxsize=8192, typed=True)
def _format(bundle: "FluentBundle", pattern: Any, /, **arguments: Argument) -> tuple[str, list[Exception]]:
    """Each redraw of a panel asks for the same few texts again, and Fluent is slow to word them."""
    text, errors = bundle.format_pattern(pattern, arguments)
    return str(text), errors


class Words:
    """The texts of one language. A pack's own come first. A key is `message` or `message.attribute`."""

    def __init__(self, language: str, pack: Pack[Any] | None = None) -> None:
        self.language = language
        self._pack_texts = pack.texts if pack else None
        self._figures = pack.figures if pack else {}
        self._composed = pack.composed_texts if isinstance(pack, SetupPack) else {}

    def __call__(self, key: str, /, **arguments: Argument) -> Html:
        if wording := self._composed.get(key):
            return self.worded(wording)
        found = _find(self.language, self._pack_texts, key)
        if found is None:
            log.error("There is no text %s in %s", key, self.language)
            return escape(key)
        arguments = {**self._figures, **arguments}
        # Fluent neither escapes nor takes long arguments, so strings go in after it, unless a selector may need them.
        late = {
            name: escape(value)
            for name, value in arguments.items()
            if isinstance(value, str) and not _SELECTOR.fullmatch(value)
        }
        text, errors = _format(*found, **arguments | {name: f"\ue000{name}\ue001" for name in late})
        if errors:
            log.error("The text %s in %s is faulty: %s", key, self.language, errors)
        text = self._restyled(text)
        return Html(_PLACEHOLDER.sub(lambda match: late[match[1]], text) if late else text)

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return plain(self(key, **arguments))

    def worded(self, wording: Wording) -> Html:
        if isinstance(wording, OwnText):
            return show_name(clean_name(wording.in_language(self.language), MAX_NAME_LENGTH))
        if isinstance(wording, Joined):
            return join(wording.separator, map(self.worded, wording.parts))
        values = wording.values.items()
        return self(wording.key, **{name: self.worded(it) if isinstance(it, Wording) else it for name, it in values})

    def has(self, key: str) -> bool:
        if key in self._composed:
            return self._composed[key] is not None
        return _find(self.language, self._pack_texts, key) is not None

    def optional(self, key: str, /, **arguments: Argument) -> Html:
        return self(key, **arguments) if self.has(key) else Html()

    def variants(self, key: str) -> list[str]:
        """`a`, `a.v2`, `a.v3`… for a message, and `a.b`, `a.b2`, `a.b3`… for an attribute."""
        stem = key if "." in key else f"{key}.v"
        return [key, *takewhile(self.has, (f"{stem}{number}" for number in count(2)))]

    def _restyled(self, text: str) -> str:
        """A theme's turn at a text, before anybody's words go into it."""
        return text
