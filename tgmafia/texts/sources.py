"""Which files hold the bot's or one pack's texts."""

import re
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple

from tgmafia.engine import Pack
from tgmafia.texts.languages import added_folder, files_in, own_files, pack_file

VARIANT = re.compile(r"(.+\.(?:v|opening|night))(\d+)")
"""The key of one more wording of a text. A language has as many of them as it likes."""


class Source(NamedTuple):
    """With no pack, it is the bot's own."""

    pack: str = ""
    texts: tuple[str, str] | None = None
    figures: tuple[str, ...] = ()
    """Variables that each of its texts may use."""

    @classmethod
    def of(cls, pack: Pack[Any]) -> "Source":
        return cls(pack.id, pack.texts, tuple(pack.figures))

    def shipped(self, language: str) -> list[Traversable]:
        found = [pack_file(self.texts, language)] if self.texts else own_files(language)
        return [file for file in found if file.is_file()]

    def added(self, language: str) -> list[Traversable]:
        folder = added_folder(language)
        found = [folder.joinpath("packs", f"{self.pack}.ftl")] if folder and self.pack else files_in(folder)
        return [file for file in found if file.is_file()]


def first_wording(key: str) -> str:
    """`a` for `a.v2`, and `a.night` for `a.night2`."""
    variant = VARIANT.fullmatch(key)
    return variant[1].removesuffix(".v") if variant else key
