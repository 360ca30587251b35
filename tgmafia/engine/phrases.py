"""Texts that a pack puts together from others, for what no Fluent file can foresee."""

from msgspec import Struct

ANY_LANGUAGE = ""


class Phrase(Struct, frozen=True):
    """A Fluent text, with its variables."""

    key: str
    values: "dict[str, int | str | Wording]" = {}


class Joined(Struct, frozen=True):
    separator: str
    parts: "tuple[Wording, ...]"


class OwnText(Struct, frozen=True):
    """A host's own words, by language. They are never looked up or read as markup."""

    by_language: dict[str, str]

    def in_language(self, language: str) -> str:
        texts = self.by_language
        return texts.get(language) or texts.get(ANY_LANGUAGE) or texts.get("en") or next(iter(texts.values()))


Wording = Phrase | Joined | OwnText


def phrase(key: str, /, **values: int | str | Wording) -> Phrase:
    return Phrase(key, values)
