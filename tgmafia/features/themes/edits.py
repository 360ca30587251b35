"""Makes a new theme from an old one and what an admin has typed, or says what is wrong with that."""

import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

import regex
from msgspec.structs import replace

from tgmafia.engine import Pack
from tgmafia.hosting.denied import Denied
from tgmafia.texts import LANGUAGES, Words, clean_name, words_under
from tgmafia.texts.names import outline
from tgmafia.texts.theme import NAME_MARK, Label, Occasion, Picture, Theme
from tgmafia.texts.themed_words import label_keys
from tgmafia.typed_text import bare_letters

NAME_LENGTH, LINE_LENGTH, MOST_LINES = 24, 160, 10

_ICON = r"(?=[\p{Extended_Pictographic}\p{Regional_Indicator}]|.\ufe0f?\u20e3)\X"
_LABEL = regex.compile(rf"(?P<icon>{_ICON})?\s*(?P<name>.*?)\s*(?(icon)|(?P<last>{_ICON})?)")
_ICON_CODE_POINTS = 12
_BULLET = regex.compile(r"^(?:\d{1,2}[.)]|[-–—•*])\s+")
_BLANK = regex.compile(r"[{｛]+\s*\$?([^{}｛｝]*?)\s*[}｝]+")
# The catalogue marks its own blanks with these.
_PRIVATE_USE = regex.compile(r"\p{Co}")

K = TypeVar("K")
V = TypeVar("V")


def with_typed_label(theme: Theme, pack: Pack[Any], key: str, typed: str) -> Theme:
    """An icon, a name or both. The part that is left out stays as it is."""
    if len(typed.strip().splitlines()) > 1:
        raise Denied("denied-theme-one-name")
    parts = _LABEL.fullmatch(_cleaned(typed))
    name, icon = (parts["name"], parts["icon"] or parts["last"] or "") if parts else ("", "")
    if not (outline(name) if name else icon) or len(icon) > _ICON_CODE_POINTS:
        raise Denied("denied-theme-no-name")
    if clean_name(name, NAME_LENGTH) != name:
        raise Denied("denied-theme-long-name", limit=NAME_LENGTH)
    if name:
        _check_unlike_others(theme, pack, key, name)
    old = theme.labels.get(pack.id, {}).get(key, Label())
    return with_label(theme, pack, key, Label(name or old.name, icon or old.icon))


def with_label(theme: Theme, pack: Pack[Any], key: str, label: Label | None) -> Theme:
    return replace(theme, labels=_put(theme.labels, pack.id, _put(theme.labels.get(pack.id, {}), key, label)))


def with_typed_lines(theme: Theme, occasion: Occasion, typed: str) -> Theme:
    """Each line of the message is one more. If any is refused, none is added."""
    added = [_line(occasion, line) for line in map(_cleaned, typed.splitlines()) if line]
    if not added:
        raise Denied("denied-theme-no-line")
    lines = tuple(dict.fromkeys((*theme.lines.get(occasion, ()), *added)))
    if len(lines) > MOST_LINES:
        raise Denied("denied-theme-many-lines", limit=MOST_LINES)
    return with_lines(theme, occasion, lines)


def with_lines(theme: Theme, occasion: Occasion, lines: tuple[str, ...]) -> Theme:
    return replace(theme, lines=_put(theme.lines, occasion, lines))


def with_picture(theme: Theme, scene: str, picture: Picture | None) -> Theme:
    return replace(theme, pictures=_put(theme.pictures, scene, picture))


def _put(parts: Mapping[K, V], key: K, value: V | None) -> dict[K, V]:
    """Nothing empty is kept, so a theme whose last part is removed is no theme."""
    return {**parts, key: value} if value else {each: kept for each, kept in parts.items() if each != key}


def _cleaned(typed: str) -> str:
    text = unicodedata.normalize("NFC", _PRIVATE_USE.sub("", typed))
    return clean_name(text, len(text))


def _check_unlike_others(theme: Theme, pack: Pack[Any], key: str, name: str) -> None:
    """In every language, since each player reads in his own."""
    family = key.partition("-")[0]
    others = [other for other in label_keys(pack) if other != key and other.startswith(family)]
    for language in LANGUAGES:
        for words in (words_under(theme, language, pack), Words(language, pack)):
            for taken in (words.plain(other) for other in others if words.has(other)):
                if outline(taken) == outline(name):
                    raise Denied("denied-theme-name-taken", name=taken)


def _line(occasion: Occasion, typed: str) -> str:
    languages = [Words(language) for language in LANGUAGES]
    for_the_player = {bare_letters(word) for words in languages for word in words.plain("theme-blank-words").split()}
    for blank in _BLANK.finditer(typed):
        if occasion is Occasion.NIGHT:
            raise Denied("denied-theme-night-blank")
        if bare_letters(blank[1]) not in for_the_player:
            raise Denied("denied-theme-other-blank", name=clean_name(blank[0]))
    line = _BLANK.sub(NAME_MARK, _BULLET.sub("", typed))
    if clean_name(line, LINE_LENGTH) != line:
        raise Denied("denied-theme-long-line", limit=LINE_LENGTH, name=clean_name(line))
    role_captions = {outline(words.plain("theme-shown-role", role="")) for words in languages}
    if any(outline(word) in role_captions for word in regex.findall(r"(\S+)\s*[:：]", line)):
        raise Denied("denied-theme-line-tells-role")
    return line
