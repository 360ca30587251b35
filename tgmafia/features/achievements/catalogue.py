"""All that can be earned on this bot."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from tgmafia.engine import Achievement, Pack
from tgmafia.features.achievements import common
from tgmafia.texts import Html, Words, join

COMMON = ""
"""In place of a pack's name."""


class Key(NamedTuple):
    pack: str
    id: str


@dataclass(frozen=True)
class Entry:
    achievement: Achievement
    pack: Pack[Any] | None

    def text(self, language: str, part: str = "") -> Html:
        """Its name, or its `.icon` or `.about`."""
        return Words(language, self.pack)(f"achievement-{self.achievement.id}{part}")

    def label(self, language: str) -> Html:
        return join("\u00a0", (self.text(language, ".icon"), self.text(language)))


def catalogue(packs: Mapping[str, Pack[Any]]) -> dict[Key, Entry]:
    """What was earned in a pack that is no longer installed stays stored, and is not shown."""
    entries = {Key(COMMON, each.id): Entry(each, None) for each in common.ACHIEVEMENTS}
    return entries | {
        Key(name, each.id): Entry(each, pack) for name, pack in packs.items() for each in pack.achievements
    }
