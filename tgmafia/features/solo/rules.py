"""What can be played alone."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tgmafia.engine import Pack, Setup, SetupPack
from tgmafia.hosting.table import Table
from tgmafia.texts import Words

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


def all_rules(packs: Mapping[str, Pack[Any]]) -> dict[str, Rules]:
    found = {name: Rules(name, pack) for name, pack in packs.items()}
    for pack in packs.values():
        for name, setup in pack.kit.setups.items() if isinstance(pack, SetupPack) else ():
            found.setdefault(name, Rules(name, pack, setup))
    return found


def rules_of(table: Table, packs: Mapping[str, Pack[Any]]) -> str:
    alike = (each for each in all_rules(packs).values() if (each.pack.id, each.setup) == (table.pack, table.own_setup))
    return next((each.id for each in alike), table.pack)
