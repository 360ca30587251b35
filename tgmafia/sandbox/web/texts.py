"""The page's own words."""

from functools import cache

from tgmafia.texts import Words
from tgmafia.texts.languages import ENGLISH, own_files
from tgmafia.texts.proofreading import Parts
from tgmafia.texts.translation import read


class Texts:
    def __init__(self, language: str) -> None:
        self._words = Words(language)
        self.keys = list(_variables())

    def __call__(self, key: str, **arguments: str | int) -> str:
        return self._words.plain(key, **arguments)

    def fixed(self) -> dict[str, str]:
        """The texts that take no argument. The others are formatted here, so the browser needs no Fluent."""
        return {key: self(key) for key in (*self.keys, "language-name") if not _variables().get(key)}


@cache
def _variables() -> dict[str, set[str]]:
    english = read(file for file in own_files(ENGLISH) if file.name == "sandbox.ftl")
    return {key: Parts(text.pattern).variables for key, text in english.texts.items()}
