"""Whether a night phrase names its target: as the name is written, or in any Russian case."""

import re
import unicodedata
from collections.abc import Iterator

from rulepacks.cattani.terms import Game
from tgmafia.engine import Order

_EDGES = r"(?<![^\W_])(?:{})(?![^\W_])"
_WORD = re.compile(r"([а-я]+|[a-z]+)")
_AFTER_LATIN = "(?:[аеиуыюя]|[ое][мй])?"

# A pattern for a whole word, its stem, and the endings of the other cases. Every row that fits counts.
_DECLENSIONS = (
    (r"(.+[гкх])а", r"\1", "и е у ой ою"),
    (r"(.+[жчшщ])а", r"\1", "и е у ой ей"),
    (r"(.+[^гкхжчшщ])а", r"\1", "ы е у ой ою"),
    (r"(.+ц)а", r"\1", "ей"),
    (r"(.+и)я", r"\1", "и ю ей"),
    (r"(.+[^и])я", r"\1", "и е ю ей ею"),
    (r"(.{3,})ая", r"\1", "ой ую ей"),
    (r"(.{3,})[иыо]й", r"\1", "ого ому ым им ом его ему ем"),
    (r"(.+и)й", r"\1", "я ю ем и"),
    (r"(.+[^и])й", r"\1", "я ю ем е"),
    (r"(..+)ь", r"\1", "я ю ем е и ью"),
    (r"(.+[^аеиоуыэюяйь])", r"\1", "а у ом е"),
    (r"(.+[жцчшщ])", r"\1", "ем"),
    (r"(..+(?:ов|ев|ин))", r"\1", "ым"),
    # A vowel that drops out: Павел, Лев, Сашок, Санёк.
    (r"(.{3,})[ео]([клц])", r"\1\2", "а у ом ем е"),
    (r"(.*[лнр])е([вкц])", r"\1ь\2", "а у ом е"),
)

# Cases of common names that are also everyday words: «любой» is seldom about Люба.
_EVERYDAY = re.compile(
    "любой|любы|тому|иду|идой|коли|колю|вали|валю|кати|пол[ею]|поли|тем[аыеу]|темой|мил(?:ой|ы)|даны|ра[ею]|ма[еюя]"
    "|свет[еу]|мир[еуы]|вер[еуы]|верой|слав[еуы]|славой|надежд(?:[еуы]|ой)|ад[еу]|вари|варю|жени|сени|дани|роз[еуы]"
)


def phrase_names_target(game: Game, order: Order) -> bool:
    name = game.player(order.target).name if order.text else ""
    if not name:
        return False
    # Some keyboards write the apostrophe of "Ann's" with a sign that Unicode counts as a letter.
    text, name = (unicodedata.normalize("NFC", each).replace("\u02bc", "'") for each in (order.text, name))
    if re.search(_EDGES.format(re.escape(_caseless(name))), _caseless(text)):
        return True
    others = {_plain(player.name).lower() for player in game.players if player.seat != order.target}
    found = re.finditer(_EDGES.format(_any_case(name)), _plain(text), re.IGNORECASE)
    return any(each[0].lower() not in others and not _is_everyday_word(each) for each in found)


def _caseless(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold())


def _plain(text: str) -> str:
    return text.replace("ё", "е").replace("Ё", "Е")


def _any_case(name: str) -> str:
    """A pattern in which each word of the name declines by itself."""
    parts = _WORD.split(_plain(name).lower())
    return "".join(_word_pattern(part) if at % 2 else re.escape(part) for at, part in enumerate(parts))


def _word_pattern(word: str) -> str:
    return word + _AFTER_LATIN if word.isascii() else f"(?:{'|'.join((word, *_cases(word)))})"


def _cases(word: str) -> Iterator[str]:
    for pattern, stem, endings in _DECLENSIONS:
        if fits := re.fullmatch(pattern, word):
            yield from (fits.expand(stem) + ending for ending in endings.split())


def _is_everyday_word(found: re.Match[str]) -> bool:
    """A capital in the middle of a sentence makes it a name after all."""
    before = found.string[: found.start()].rstrip(" «\"'(—-")
    is_name = found[0].istitle() and bool(before) and before[-1] not in ".!?…\n"
    return not is_name and bool(_EVERYDAY.fullmatch(found[0].lower()))
