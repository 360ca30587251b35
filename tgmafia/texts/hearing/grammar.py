"""One language's patterns, compiled.

They run over a sentence in which each word is written as `word/tags` and a space. The tags say what else the word may
be: `@3` a player, `#3` his number, `=r:don` a role, `=s:town` a side, and `+` or `-` one that is innocent or guilty.
"""

import logging
from collections.abc import Iterable
from functools import cache, cached_property

import msgspec
import regex

from tgmafia.texts.languages import ENGLISH, language_file
from tgmafia.typed_text import decode_file

GRAMMAR_FILE = "hearing/patterns.yaml"

_SLOTS = {
    "player": r"(?:[^/ ]+/[@#](?P<player>\d+)\S* )",
    "name": r"(?:[^/ ]+/@(?P<player>\d+)\S* )",
    "identity": r"(?:[^= ]+=(?P<identity>[^=\s]+)=\S* )",
    "innocent": r"(?:[^= ]+=(?P<identity>[^=\s]+)=\+ )",
    "guilty": r"(?:[^= ]+=(?P<identity>[^=\s]+)=- )",
    "alone": "^",
    "end": r"(?=,/ |$)",
    "last": "$",
}
# A choice of single words is written out as one word, which makes the patterns much quicker to compile.
_CHOICE = r"(?<=^|[(|])\w+~?(?:\|\w+~?)+(?=[|)]|$)"
_ELEMENT = regex.compile(rf"\{{(?P<part>\w+)\}}|(?P<words>{_CHOICE}|\w+~?|,)|\(|\s+")

Pattern = regex.Pattern[str]

log = logging.getLogger(__name__)


class Grammar(msgspec.Struct, dict=True, forbid_unknown_fields=True):
    rewrites: dict[str, str]
    innocent: list[str]
    guilty: list[str]
    synonyms: list[list[str]]
    nicknames: list[list[str]]
    ordinals: list[str]
    stems: dict[str, str]
    endings: list[str]
    letters: dict[str, str]
    parts: dict[str, str]
    patterns: dict[str, list[str]]
    signs: dict[str, str]
    suffixes: list[str] = []
    """Those that change the meaning. Each is parted from a name, a seat or a role, and read as the next word."""

    @cached_property
    def rules(self) -> list[tuple[str, Pattern]]:
        return [(kind, self._compile(each)) for kind, patterns in self.patterns.items() for each in patterns]

    def try_out(self, signs: Iterable[str]) -> None:
        """Raises now whatever would be raised at the first line that is heard."""
        for _, rule in self.rules:
            rule.match("")
        for name in signs:
            self.sign(name, "", 0)

    def sign(self, name: str, sentence: str, at: int) -> regex.Match[str] | None:
        return self._signs[name].match(sentence, at)

    def has_sign(self, name: str, sentence: str) -> bool:
        return any(self.sign(name, sentence, word.start()) for word in regex.finditer(r"\S+", sentence))

    @cached_property
    def _signs(self) -> dict[str, Pattern]:
        return {name: self._compile(pattern) for name, pattern in self.signs.items()}

    def _compile(self, pattern: str) -> Pattern:
        return regex.compile(self._expand(pattern), regex.POSIX)

    def _expand(self, pattern: str) -> str:
        def element(found: regex.Match[str]) -> str:
            if part := found["part"]:
                return _SLOTS.get(part) or self._expand(self.parts[part])
            if found["words"]:
                words = found["words"].replace("~", r"\w*")
                return rf"(?:(?:{words})/\S* )" if "|" in words else rf"(?:{words}/\S* )"
            return "(?:" if found[0] == "(" else ""

        return f"(?:{_ELEMENT.sub(element, pattern)})"


class FaultyGrammar(Exception):
    pass


@cache
def grammar_of(language: str) -> Grammar | None:
    """An operator's file that is faulty counts as absent."""
    try:
        return read_grammar(language)
    except FaultyGrammar as error:
        log.warning("The patterns of %s are left out: %s", language, error)
        return None


def read_grammar(language: str) -> Grammar | None:
    if (file := language_file(language, GRAMMAR_FILE)) is None:
        return None
    try:
        grammar = msgspec.yaml.decode(decode_file(file.read_bytes()), type=Grammar)
        if language != ENGLISH and (english := grammar_of(ENGLISH)):
            grammar.try_out(english.signs)
    except KeyError as error:
        raise FaultyGrammar(f"there is no part or sign {error}") from error
    except (msgspec.DecodeError, UnicodeDecodeError, regex.error, RecursionError) as error:
        raise FaultyGrammar(" ".join(str(error).split())) from error
    return grammar
