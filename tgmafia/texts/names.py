"""People's names, made safe to show inside a line."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import regex
from markupsafe import escape

from tgmafia.texts.markup import Html, without_controls

NAME_LENGTH, TITLE_LENGTH = 24, 40

_CHARACTER = regex.compile(r"\X")
_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]*")
# What Telegram is known to leave alone. Its links, tags and commands all need one of `. : / @ # $` before more text.
_HARMLESS = regex.compile(
    r"""(?: [\p{L}\p{M}\p{N}\p{So}\p{Sk}\p{Sm}\p{Extended_Pictographic}]
          | [\u200c\u200d\U000e0020-\U000e007f]  # These join letters, emoji and flags.
          | [\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\x20_'",;!?&*%…·•・]
          | [.:] (?= [\x20.,)] | \Z )
          | / (?= \x20 )
        )*""",
    regex.VERBOSE,
)
_DIGIT = regex.compile(r"\p{Nd}")
# Fewer than a phone number has, and too few for two names side by side to make a card number.
_HARMLESS_DIGITS = 6
# One character can carry any number of marks, so the bytes need a bound as well.
_CODE_POINTS_PER_CHARACTER = 3

_QUOTES = "«»‹›《》〈〉≪≫⟪⟫"
# What parts two names in a row, or passes for a seat's number.
_BREAKS_A_LIST = regex.compile(rf"[,;·•‚،٫、⸴⹁\u0326\u0327{_QUOTES}](?<!\p{{L}}\p{{M}})|\p{{Ps}}\W*\d+\W*\p{{Pe}}")
_FAMILIAR = regex.compile(r"[a-zа-яієґ\d .'‘’_\-\p{Extended_Pictographic}]+")
_MARKS = regex.compile(r"[\p{M}\p{Default_Ignorable_Code_Point}]")
_UNNOTICED = regex.compile(r"\(\d+\)|[\W_]")
_LOOKALIKES = str.maketrans("авекмнорстухьіi10зαβεικνορτυχ", "abekmhopctyxblllo3abelkvoptyx")


def shorten(text: str, length: int) -> str:
    """At most `length` characters as a reader counts them, none cut in half."""
    characters: list[str] = _CHARACTER.findall(text)
    budget = length * _CODE_POINTS_PER_CHARACTER
    if len(characters) <= length and len(text) <= budget:
        return text
    kept = ""
    for character in characters[: length - 1]:
        if len(kept) + len(character) > budget:
            break
        kept += character
    return kept.rstrip() + "…"


def clean_name(name: str, length: int = NAME_LENGTH) -> str:
    """A name on one line and of a usable length. It is empty if nothing of it could be seen."""
    name = without_controls(" ".join(name.split())).strip()
    return "" if _INVISIBLE.fullmatch(name) else shorten(name, length)


def clean_title(title: str | None) -> str:
    """A group's title, which may be longer than a name."""
    return clean_name(title or "", TITLE_LENGTH)


# Every redraw shows the same names again.
@lru_cache(maxsize=4096, typed=True)
def show_name(name: str) -> Html:
    """A name that cannot reorder its line, or become a link, a tag, a command or a number to tap."""
    return _shown(name, _is_harmless(name))


def show_around(pieces: Sequence[str], name: Html) -> Html:
    """Somebody's words, as safe as a name, with `name` between the pieces. It may be the end of an address."""
    is_harmless = _is_harmless("name".join(pieces))
    return name.join(_shown(piece, is_harmless) if piece else "" for piece in pieces)


def _is_harmless(text: str) -> bool:
    return bool(_HARMLESS.fullmatch(text)) and len(_DIGIT.findall(text)) <= _HARMLESS_DIGITS


def _shown(text: str, is_harmless: bool) -> Html:
    shown = escape(text)
    if any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in text):
        shown = Html(f"\u2068{shown}\u2069")
    return shown if is_harmless else Html(f"<code>{shown}</code>")


def listed_name(name: str) -> str:
    """For a row of names. One that could be read as two, or as another player's seat, goes in quotes."""
    if not _BREAKS_A_LIST.search(unicodedata.normalize("NFKC", name)):
        return name
    return "«" + regex.sub(f"[{_QUOTES}]", '"', name) + "»"


def distinct_names(names: Sequence[str]) -> list[str]:
    """A table's names for a row, each with its seat unless it is in familiar letters and looks like no other."""
    outlines = Counter(map(outline, names))
    return [
        listed_name(name) + ("" if outlines[outline(name)] == 1 and _is_familiar(name) else f"\u00a0({seat})")
        for seat, name in enumerate(names, 1)
    ]


def _is_familiar(name: str) -> bool:
    return bool(_FAMILIAR.fullmatch(_bare(name)))


def _bare(name: str) -> str:
    return _MARKS.sub("", unicodedata.normalize("NFKD", name).casefold())


def outline(name: str) -> str:
    """What is left of a name at a glance."""
    return _UNNOTICED.sub("", _bare(name)).translate(_LOOKALIKES).replace("rn", "m").replace("vv", "w")
