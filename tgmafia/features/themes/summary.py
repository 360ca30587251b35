"""A theme in words, for the menu and for whoever opens its link."""

from collections.abc import Mapping
from typing import Any

from tgmafia.engine import Pack
from tgmafia.features.themes.pictures import COMMON_SCENES, victories
from tgmafia.telegram.wording import folded
from tgmafia.texts import NO_THEME, Html, Narrator, Theme, Words, bold, join, lines, words_under
from tgmafia.texts.names import show_around
from tgmafia.texts.theme import NAME_MARK, Occasion
from tgmafia.texts.themed_words import label_keys

PRESETS = ("village", "station", "pirates")


def preset_title(words: Words, preset: str) -> Html:
    return join(" ", (words(f"preset-{preset}.icon"), words(f"preset-{preset}")))


def headline(words: Words, theme: Theme) -> Html:
    if theme == NO_THEME:
        return words("theme-none")
    counts = {
        "names": sum(map(len, theme.labels.values())),
        "lines": sum(map(len, theme.lines.values())),
        "pictures": len(theme.pictures),
    }
    own = join(", ", (words(f"theme-count-{part}", count=count) for part, count in counts.items() if count))
    return lines(
        bold(preset_title(words, theme.preset)) if theme.preset in PRESETS else None,
        words("theme-own-parts", parts=own) if own else None,
    )


def legend(language: str, theme: Theme, pack: Pack[Any]) -> Html:
    """Who is who, folded."""
    themed, usual = Narrator(pack, language, theme=theme), Narrator(pack, language)
    named = [key.partition("-") for key in label_keys(pack) if usual.words.has(key)]
    rows = [
        themed.introduced(word, family)
        for family, _, word in named
        if themed.word(word, family) != usual.word(word, family)
    ]
    return folded(lines(usual.words("theme-legend", pack=usual.words("pack")), *rows)) if rows else Html()


def own_lines(words: Words, theme: Theme, occasion: Occasion) -> Html:
    blank = words("theme-blank")
    numbered = enumerate(theme.lines.get(occasion, ()), 1)
    return lines(*(Html(f"{number}. <i>{show_around(line.split(NAME_MARK), blank)}</i>") for number, line in numbered))


def scene_title(words: Words, theme: Theme, scene: str, packs: Mapping[str, Pack[Any]]) -> Html:
    """A victory is named as in the first of `packs` that has it."""
    if scene in COMMON_SCENES:
        return words(f"theme-scene-{scene}")
    for pack in packs.values():
        if key := victories(pack).get(scene):
            return words("theme-scene-victory", side=words_under(theme, words.language, pack)(key))
    return words("theme-scene-victory", side=scene.partition("-")[2])
