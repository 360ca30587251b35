"""Lengths of time, as people type and read them."""

import re

from tgmafia.hosting.timing.pace import DAY, HOUR, MINUTE
from tgmafia.texts import Html, Words, seconds_in
from tgmafia.texts.languages import ENGLISH
from tgmafia.typed_text import fold

_PART = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,2})?) ?([^\W\d_]*)\.? ?")
# Nobody asks for so few seconds.
_MOST_BARE_MINUTES = 10


def parse_duration(typed: str, step: float, language: str = ENGLISH) -> int | None:
    """In seconds. A bare number counts in steps; where a step is a minute, a large one is seconds, as in other bots."""
    text = re.sub(r"^(\+|by |на ) ?", "", fold(typed))
    parts = [(float(number.replace(",", ".")), unit) for number, unit in _PART.findall(text)]
    if _PART.sub("", text) or not parts:
        return None
    match parts:
        case [(number, "")]:
            seconds = number if step == MINUTE and number > _MOST_BARE_MINUTES else number * step
        case _ if all(seconds_in(unit, language) for _, unit in parts):
            seconds = sum(number * seconds_in(unit, language) for number, unit in parts)
        case _:
            return None
    return round(seconds) or None


def duration(words: Words, seconds: float) -> Html:
    """In the largest unit that gives a whole number."""
    for size, key in ((DAY, "settings-days"), (HOUR, "settings-hours"), (MINUTE, "settings-minutes")):
        if seconds % size == 0:
            return words(key, count=int(seconds // size))
    return words("settings-seconds", count=int(seconds))
