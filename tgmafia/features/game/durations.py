"""Lengths of time, as people type and read them."""

import re

from tgmafia.hosting.timing.pace import DAY, HOUR, MINUTE
from tgmafia.texts import Html, Words
from tgmafia.typed_text import fold

_UNITS = {
    1: "s sec secs second seconds с сек секунда секунду секунды секунд",
    MINUTE: "m min mins minute minutes м мин минута минуту минуты минут",
    HOUR: "h hr hrs hour hours ч час часа часов",
    DAY: "d day days д дн день дня дней сутки суток",
}
_SECONDS_IN = {word: seconds for seconds, words in _UNITS.items() for word in words.split()}
_PART = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,2})?) ?([a-zа-я]*)\.? ?")
# Nobody asks for so few seconds.
_MOST_BARE_MINUTES = 10


def parse_duration(typed: str, step: float) -> int | None:
    """In seconds. A bare number counts in steps; where a step is a minute, a large one is seconds, as in other bots."""
    text = re.sub(r"^(\+|by |на ) ?", "", fold(typed))
    parts = [(float(number.replace(",", ".")), unit) for number, unit in _PART.findall(text)]
    if _PART.sub("", text) or not parts:
        return None
    match parts:
        case [(number, "")]:
            seconds = number if step == MINUTE and number > _MOST_BARE_MINUTES else number * step
        case _ if all(unit in _SECONDS_IN for _, unit in parts):
            seconds = sum(number * _SECONDS_IN[unit] for number, unit in parts)
        case _:
            return None
    return round(seconds) or None


def duration(words: Words, seconds: float) -> Html:
    """In the largest unit that gives a whole number."""
    for size, key in ((DAY, "settings-days"), (HOUR, "settings-hours"), (MINUTE, "settings-minutes")):
        if seconds % size == 0:
            return words(key, count=int(seconds // size))
    return words("settings-seconds", count=int(seconds))
