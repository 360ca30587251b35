"""People's names, made safe to show inside a line."""

import unicodedata

import regex
from markupsafe import escape

from tgmafia.texts.markup import Html, without_controls

NAME_LENGTH, TITLE_LENGTH = 24, 40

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


def shorten(text: str, length: int) -> str:
    """At most `length` characters as a reader counts them, none cut in half."""
    characters: list[str] = regex.findall(r"\X", text)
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


def show_name(name: str) -> Html:
    """A name that cannot reorder its line, or become a link, a tag, a command or a number to tap."""
    shown = escape(name)
    if any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in name):
        shown = Html(f"\u2068{shown}\u2069")
    is_harmless = _HARMLESS.fullmatch(name) and len(_DIGIT.findall(name)) <= _HARMLESS_DIGITS
    return shown if is_harmless else Html(f"<code>{shown}</code>")
