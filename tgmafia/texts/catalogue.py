"""Loads Fluent files and formats their messages."""

import logging
import re
from functools import cache, lru_cache
from itertools import count, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import escape

from tgmafia import hints
from tgmafia.engine import MAX_NAME_LENGTH, Joined, OwnText, Pack, SetupPack, Wording
from tgmafia.texts.bundle import Bundle
from tgmafia.texts.languages import ENGLISH, LANGUAGES, take_in
from tgmafia.texts.markup import Html, join, plain
from tgmafia.texts.names import clean_name, show_name
from tgmafia.texts.sources import Source, first_wording

if TYPE_CHECKING:
    from fluent.syntax.ast import Resource

Argument = str | int | float

_OWN = Source()
_SELECTOR = re.compile(r"[\w-]{0,64}", re.ASCII)
_PLACEHOLDER = re.compile("\ue000(\\w+)\ue001")

log = logging.getLogger(__name__)


def use_languages(root: Path | None) -> None:
    """Takes in the operator's own languages: the folders in `root`."""
    take_in(root)
    for cached in (_bundle, _chain, _locale, _find):
        cached.cache_clear()


def declared(language: str, key: str) -> str:
    """What a language says of itself, with nothing taken from another."""
    bundle = _bundle(language, _OWN)
    return bundle.format(pattern, {})[0].strip() if (pattern := bundle.pattern(key)) else ""


def complete_languages() -> list[str]:
    """Those that must have every text. Any other may be partial."""
    return [language for language in LANGUAGES if declared(language, "language-complete")]


def is_known_locale(locale: str) -> bool:
    from babel import localedata

    return localedata.exists(locale)


@cache
def _locale(language: str) -> str:
    """For plurals, numbers and dates. A language that Babel does not know has English ones."""
    return next(filter(is_known_locale, (language.replace("-", "_"), language.partition("-")[0], ENGLISH)))


@cache
def _bundle(language: str, source: Source) -> Bundle:
    if not source.added(language):
        return _shipped_bundle(language, source)
    bundle = _read_shipped(language, source)
    bundle.override(_sound_part(language, source))
    return bundle


def _read_shipped(language: str, source: Source) -> Bundle:
    contents = [file.read_text(encoding="utf-8-sig") for file in source.shipped(language)]
    # A folder that does not name itself must not pass for the language that it falls back to.
    return Bundle(_locale(language), [f"language-name = {language}", *contents] if source == _OWN else contents)


_shipped_bundle = cache(_read_shipped)


def _sound_part(language: str, source: Source) -> "Resource":
    """No test has seen the operator's files, and one bad tag would cost a game its message."""
    from fluent.syntax.ast import Resource

    from tgmafia.texts.translation import proofread, read

    shipped = read(source.shipped(language))
    added = proofread(source.added(language), source, _locale(language), shipped.texts)
    if added.faults:
        check = hints.command(f"texts check {language}")
        log.warning("Faulty texts are left out, such as %s. See `%s`.", added.faults[0], check)
    return Resource([*added.sound_entries(over=shipped)])


@cache
def _chain(language: str) -> tuple[str, ...]:
    chain = [language]
    while (fallback := declared(chain[-1], "language-fallback").lower()) and fallback not in chain:
        chain.append(fallback)
    return tuple(dict.fromkeys((*chain, ENGLISH)))


@lru_cache(maxsize=8192)
def _find(language: str, source: Source, key: str) -> tuple[Bundle, Any] | None:
    """All the wordings of a text come from one language: the first that has the text at all."""
    for each_source in dict.fromkeys((source, _OWN)):
        is_its_own = False
        for bundle in (_bundle(each, each_source) for each in _chain(language)):
            if bundle.pattern(first_wording(key)):
                return (bundle, pattern) if (pattern := bundle.pattern(key)) else None
            is_its_own |= bundle.has_message(key.partition(".")[0])
        if is_its_own:
            break
    return None


@lru_cache(maxsize=8192, typed=True)
def _format(bundle: Bundle, pattern: Any, /, **arguments: Argument) -> tuple[str, list[Exception]]:
    """Each redraw of a panel asks for the same few texts again, and Fluent is slow to word them."""
    return bundle.format(pattern, arguments)


class Words:
    """The texts of one language. A pack's own come first. A key is `message` or `message.attribute`."""

    def __init__(self, language: str, pack: Pack[Any] | None = None) -> None:
        self.language = language
        self._source = Source.of(pack) if pack else _OWN
        self._figures = pack.figures if pack else {}
        self._composed = pack.composed_texts if isinstance(pack, SetupPack) else {}

    @property
    def locale(self) -> str:
        """For Babel."""
        return _locale(self.language)

    @property
    def note(self) -> Html:
        """What readers should know of this translation, such as that a model made it."""
        return Html(declared(self.language, "language-note"))

    def __call__(self, key: str, /, **arguments: Argument) -> Html:
        if wording := self._composed.get(key):
            return self.worded(wording)
        found = _find(self.language, self._source, key)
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
        return _find(self.language, self._source, key) is not None

    def optional(self, key: str, /, **arguments: Argument) -> Html:
        return self(key, **arguments) if self.has(key) else Html()

    def variants(self, key: str) -> list[str]:
        """`a`, `a.v2`, `a.v3`… for a message, and `a.b`, `a.b2`, `a.b3`… for an attribute."""
        stem = key if "." in key else f"{key}.v"
        return [key, *takewhile(self.has, (f"{stem}{number}" for number in count(2)))]

    def _restyled(self, text: str) -> str:
        """A theme's turn at a text, before anybody's words go into it."""
        return text
