"""A pack's texts under a theme's names."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import escape

from tgmafia.engine import Pack, SetupPack
from tgmafia.texts.catalogue import Argument, Words
from tgmafia.texts.markup import Html, join, plain
from tgmafia.texts.names import listed_name, outline, show_name
from tgmafia.texts.theme import Label, Theme


class _Overlay(NamedTuple):
    texts: dict[str, Html | None]
    """None hides the pack's text."""
    captions: dict[str, str]
    """What becomes of "🏘 Town:" inside the pack's other texts."""


class ThemedWords(Words):
    def __init__(self, language: str, pack: Pack[Any], theme: Theme) -> None:
        super().__init__(language, pack)
        self._overlay = _overlay(language, pack, theme)

    def __call__(self, key: str, /, **arguments: Argument) -> Html:
        return self._overlay.texts.get(key) or super().__call__(key, **arguments)

    def has(self, key: str) -> bool:
        texts = self._overlay.texts
        return texts[key] is not None if key in texts else super().has(key)

    def _restyled(self, text: str) -> str:
        for usual, themed in self._overlay.captions.items():
            text = text.replace(usual, themed)
        return text


def words_under(theme: Theme, language: str, pack: Pack[Any]) -> Words:
    return ThemedWords(language, pack, theme) if theme.preset or theme.labels else Words(language, pack)


def label_keys(pack: Pack[Any]) -> list[str]:
    """The texts that a theme can give another name and icon."""
    roles = dict.fromkeys((*(role.id for role in pack.roles), *pack.faces))
    return [*(f"side-{side}" for side in pack.sides), *(f"role-{role}" for role in roles)]


@lru_cache(maxsize=256)
def _overlay(language: str, pack: Pack[Any], theme: Theme) -> _Overlay:
    usual, preset, own_labels = Words(language, pack), theme.preset, theme.labels.get(pack.id, {})
    overlay = _Overlay({}, {})
    # Sides come last, so that one which shares its id with a role names their victory.
    for key, label in reversed(_labels(usual, pack, preset, own_labels).items()):
        old_icon = usual.optional(f"{key}.icon")
        icon = escape(label.icon) or old_icon
        name = show_name(listed_name(label.name)) or usual(key)
        overlay.texts.update({key: name, f"{key}.icon": icon or None})
        if old_icon:
            overlay.captions[f"{old_icon} {usual(key)}:"] = f"{icon} {name}:"
        if label.name:
            is_own = bool(own_labels.get(key, Label()).name)
            victory = None if is_own else usual.optional(f"preset-{preset}-{key}.wins")
            victory = victory or join(" ", (icon, usual("theme-victory", name=name)))
            overlay.texts.update(_namesakes(usual, key, name, victory))
    if usual.has(ambience := f"preset-{preset}-ambience"):
        keys = usual.variants(ambience)
        lines = {key: usual(key) for key in keys} | {f"{ambience}.v{len(keys) + 1}": None}
        overlay.texts.update({key.replace(ambience, "night-line"): line for key, line in lines.items()})
    return overlay


def _labels(usual: Words, pack: Pack[Any], preset: str, own: Mapping[str, Label]) -> dict[str, Label]:
    """A name that would make one role pass for another is left out, as may happen in a setup with roles of its own."""
    keys, labels = label_keys(pack), {}
    of_the_setup = pack.composed_texts if isinstance(pack, SetupPack) else {}
    for key in keys:
        mine, shipped = own.get(key, Label()), f"preset-{preset}-{key}"
        name, icon = (plain(usual.optional(each)) for each in (shipped, f"{shipped}.icon"))
        if key not in of_the_setup and (name or mine != Label()):
            labels[key] = Label(mine.name or name, mine.icon or icon)
    names = {_likeness(key, usual.plain(key)): key for key in keys if usual.has(key)}
    uses = Counter(_likeness(key, label.name) for key, label in labels.items())
    return {
        key: label
        for key, label in labels.items()
        if not label.name or (uses[seen := _likeness(key, label.name)] == 1 and names.get(seen, key) == key)
    }


def _likeness(key: str, name: str) -> tuple[str, str]:
    return key.partition("-")[0], outline(name)


def _namesakes(usual: Words, key: str, name: Html, victory: Html) -> Iterator[tuple[str, Html | None]]:
    """The pack's other texts that would still call it by its usual name."""
    family, _, word = key.partition("-")
    yield f"{key}.night", None
    for other in (f"by-{word}", f"room-{word}") if family == "side" else (f"by-{word}",):
        if usual.has(other):
            yield other, name
    if usual.has(f"outcome-{word}"):
        yield from ((f"outcome-{word}", victory), (f"outcome-{word}.v2", None))
