"""What the words after /solo ask for."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from tgmafia.engine import Pack, whole_number
from tgmafia.features.solo.rules import Rules, all_rules
from tgmafia.hosting.denied import Denied
from tgmafia.players import Level
from tgmafia.texts import LANGUAGES, Words
from tgmafia.typed_text import bare_letters

_LIKENESS = 0.85


class Wish(NamedTuple):
    rules: str = ""
    size: int = 0
    level: Level | None = None


def read_wish(typed: str, packs: Mapping[str, Pack[Any]]) -> Wish:
    """The rules by their id or title, a number of players and a level, in any order and any language."""
    offered = all_rules(packs)
    names = {bare_letters(each.title(language)): each.id for each in offered.values() for language in LANGUAGES}
    names |= {bare_letters(name): name for name in offered}
    levels = {bare_letters(Words(language).plain(f"level-{each}")): each for each in Level for language in LANGUAGES}
    words = typed.replace(",", " ").split()
    level = next((levels[word] for word in map(bare_letters, words) if word in levels), None)
    words = [word for word in words if levels.get(bare_letters(word), "") != level]
    if not (name := bare_letters("".join(words))) or name in names:
        return Wish(names.get(name, ""), 0, level)
    # A title may hold a number of its own, so each in turn is tried as the size.
    for place, word in enumerate(words):
        name = bare_letters("".join(words[:place] + words[place + 1 :]))
        if (size := whole_number(word)) and (not name or name in names):
            return Wish(names.get(name, ""), size, level)
    sizes = [size for word in words if (size := whole_number(word))]
    if len(words) - len(sizes) == 1 >= len(sizes):
        (word,) = (word for word in words if not whole_number(word))
        if found := _roughly(bare_letters(word), offered):
            return Wish(found, sum(sizes), level)
    raise Denied("solo-denied-unknown", rules=", ".join(offered))


def _roughly(word: str, offered: Mapping[str, Rules]) -> str | None:
    """An id with a slip in it, or a word that is in one title alone."""

    def is_in(names: str) -> bool:
        return bool(get_close_matches(word, [bare_letters(name) for name in re.split("[ -]", names)], 1, _LIKENESS))

    alike = [name for name in offered if is_in(name)]
    alike = alike or [name for name, rules in offered.items() if is_in(" ".join(map(rules.title, LANGUAGES)))]
    return alike[0] if len(alike) == 1 else None
