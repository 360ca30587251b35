"""What can be played alone, and which of it the words after /solo ask for."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tgmafia.engine import Pack, Setup, SetupPack, whole_number
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.players import Level
from tgmafia.texts import LANGUAGES, Words
from tgmafia.typed_text import fold

# Enough for a few days of talk, and few enough to keep in mind.
_USUAL_SIZE = 9


class Rules(NamedTuple):
    """A pack, or one of its stock setups."""

    id: str
    pack: Pack[Any]
    setup: Setup | None = None

    def title(self, language: str) -> str:
        return Words(language, self.pack).plain(f"stock-{self.id}" if self.setup else "pack")

    @property
    def sizes(self) -> Sequence[int]:
        return self.setup.sizes if self.setup else self.pack.table_sizes

    @property
    def usual_size(self) -> int:
        return min(self.sizes, key=lambda size: abs(size - _USUAL_SIZE))


class Wish(NamedTuple):
    rules: str = ""
    size: int = 0
    level: Level | None = None


def all_rules(packs: Mapping[str, Pack[Any]]) -> dict[str, Rules]:
    found = {name: Rules(name, pack) for name, pack in packs.items()}
    for pack in packs.values():
        for name, setup in pack.kit.setups.items() if isinstance(pack, SetupPack) else ():
            found.setdefault(name, Rules(name, pack, setup))
    return found


def rules_of(table: Table, packs: Mapping[str, Pack[Any]]) -> str:
    alike = (each for each in all_rules(packs).values() if (each.pack.id, each.setup) == (table.pack, table.own_setup))
    return next((each.id for each in alike), table.pack)


def read_wish(typed: str, packs: Mapping[str, Pack[Any]]) -> Wish:
    """The rules by their id or title, a number of players and a level, in any order and any language."""
    offered = all_rules(packs)
    names = {_letters(each.title(language)): each.id for each in offered.values() for language in LANGUAGES}
    names |= {_letters(name): name for name in offered}
    levels = {_letters(Words(language).plain(f"level-{each}")): each for each in Level for language in LANGUAGES}
    words = typed.replace(",", " ").split()
    level = next((levels[word] for word in map(_letters, words) if word in levels), None)
    words = [word for word in words if levels.get(_letters(word), "") != level]
    if not (name := _letters("".join(words))) or name in names:
        return Wish(names.get(name, ""), 0, level)
    # A title may hold a number of its own, so each in turn is tried as the size.
    for place, word in enumerate(words):
        name = _letters("".join(words[:place] + words[place + 1 :]))
        if (size := whole_number(word)) and (not name or name in names):
            return Wish(names.get(name, ""), size, level)
    raise Denied("solo-denied-unknown", rules=", ".join(offered))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
