"""Days and times as people type them, in English, in Russian and in the group's language."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import product
from typing import NamedTuple
from unicodedata import category

from babel.dates import get_month_names

from tgmafia.features.game import parse_duration
from tgmafia.features.schedule.glossary import in_english
from tgmafia.features.schedule.plans import WEEK, wall_clock
from tgmafia.features.settings import find_zone
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.timing.pace import MINUTE
from tgmafia.texts import Words
from tgmafia.typed_text import fold

_DAY = timedelta(days=1)
_WEEKDAYS = (
    r"mon(?:days?)?|пн|пон|понедельник(?:ам|и)?",
    r"tue(?:s|sdays?)?|вт|вторник(?:ам|и)?",
    r"wed(?:s|nesdays?)?|ср|сред(?:ам|[ауы])",
    r"thu(?:rs?|rsdays?)?|чт|четверг(?:ам|и)?",
    r"fri(?:days?)?|пт|птн|пятниц(?:ам|[ауы])",
    r"sat(?:urdays?)?|сб|субб|суббот(?:ам|[ауы])",
    r"sun(?:days?)?|вс|вскр?|воскр|воскресень(?:ям|[ея])",
)
_DAYS_AHEAD = {"day after tomorrow|послезавтра": 2, "tomorrow|tomorow|tmrw?|завтра": 1, "today|сегодня": 0}
_MONTHS = {"sept": 9, "сен": 9, "фев": 2, "ноя": 11} | {
    fold(name).rstrip("."): number
    for width, context, language in product(("wide", "abbreviated"), ("format", "stand-alone"), ("en", "ru"))
    for number, name in get_month_names(width, context, language).items()  # type: ignore[arg-type]
}
_MONTH = f"(?P<month>{'|'.join(_MONTHS)})\\.?"
_ORDINAL = r"(?P<day>\d\d?)(?:st|nd|rd|th|-?го|-?е)?"
_YEAR = r"(?: (?P<year>20\d\d)(?= ?(?:г|\D+\d))(?: ?г\w*\.?)?)?"
_NUMBERS = (
    "one|час two|два three|три four|четыре five|пять six|шесть seven|семь eight|восемь nine|девять ten|десять"
    " eleven|одиннадцать twelve|двенадцать"
)
_HOURS_TO_COME = (
    *("первого", "второго", "третьего", "четвертого", "пятого", "шестого", "седьмого", "восьмого", "девятого"),
    *("десятого", "одиннадцатого", "двенадцатого"),
)
_DAYS_LATER = r"(?:in|через) (?:(?P<count>\w+) )?(?:(?P<weeks>weeks?|недел[юиь])|days?|день|дня|дней)"
# The minutes that each adds to the hour that follows it.
_FRACTIONS = {
    "half past": 30,
    "(?:a )?quarter past": 15,
    "(?:a )?quarter to|без четверти|без пятнадцати": -15,
    "half to|половин[аеу]|пол": -30,
    "четверть": -45,
}
_SPELLED_LENGTHS = {
    "half an hour|полчаса": "30m",
    "полтора часа|an hour a half": "90m",
    "an hour|^час$": "1h",
    "a couple of|пару": "2",
}
# The hours that a part of the day may hold, which may run past midnight.
_PARTS_OF_DAY = {
    r"a\.?m\.?": range(12),
    r"p\.?m\.?|afternoon|дня|днем": range(12, 24),
    r"morning|утра|утром": range(1, 13),
    r"evening|вечера|вечером": range(13, 25),
    r"night|ночи|ночью": range(18, 30),
}
_FILLERS = (
    r"at|on|in|the|this|of|for|by|from|around|about|o'?clock|time|game|mafia|please|let['’]?s|play"
    r"|в|во|на|к|по|с|эт\w+|ближайш\w+|времени|игр[ау]|мафи[яю]|давай(?:те)?|сыграем|играем|около|примерно|часов"
)


class Reading(NamedTuple):
    starts: list[datetime]
    """By the wall clock of `zone`. There are several if the words can mean several, and none if they name no hour."""
    day: date | None
    is_weekly: bool
    zone: str
    has_own_zone: bool


class _Text:
    """What is left to be understood."""

    def __init__(self, typed: str) -> None:
        text = re.sub(r"[,;!?«»\"()]|\.$|(?<=\d)t(?=\d)|(?<!\S)@", " ", re.sub("[–—−]", "-", fold(typed)))
        text = "".join(" " if category(each) in ("So", "Mn") or each in "<>" else each for each in text)
        # Of "20:00-22:00" or "7-9pm", only the start matters.
        text = re.sub(r"(?<![\d:.-])(\d\d?:\d\d) ?- ?\d\d?:\d\d|(?<![\d:.-])(\d) ?- ?\d(?= ?pm)", r"\1\2", text)
        self.left = " ".join(re.sub(r"(?<=\d)(?:([ap]\.?m)|-?ish)\b", r" \1", text).split())

    def take(self, pattern: str) -> re.Match[str] | None:
        """Whole words only."""
        found = re.search(rf"(?<![\w:/+])(?<!\d[.-])(?:{pattern})(?:\.(?!\d))?(?![\w:/]|[.-]\d)", self.left)
        if found:
            self.left = " ".join(f"{self.left[: found.start()]} {self.left[found.end() :]}".split())
        return found

    def replace(self, pattern: str, new: str) -> None:
        self.left = re.sub(rf"\b(?:{pattern})\b", new, self.left)


def read_time(typed: str, now: float, group_zone: str, words: Words) -> Reading:
    """As it stands first, so that no glossary can spoil what reads without one, such as "21:00 Santo Domingo"."""
    with suppress(Denied):
        return _read(_Text(typed), typed, now, group_zone)
    try:
        return _read(_Text(in_english(typed, words)), typed, now, group_zone)
    except Denied as denial:
        # A refusal quotes his words, and not their English.
        if str(denial.arguments.get("name", "")) not in fold(typed):
            raise Denied(denial.key, name=typed) from None
        raise


def _read(text: _Text, typed: str, now: float, group_zone: str) -> Reading:
    if text.take(r"daily|every ?day|каждый день|ежедневно|monthly|ежемесячно|every other|biweekly"):
        raise Denied("schedule-once-or-weekly")
    is_weekly = bool(text.take(r"every week|weekly|every|each|каждую неделю|кажд\w+|еженедельно|раз в неделю"))
    is_weekly |= bool(re.search(r"\wdays\b|\bпо \w+[ая]м\b", text.left))
    text.take("once|один раз")
    if not re.search(_DAYS_LATER, text.left) and (later := _take_delay(text)):
        start = wall_clock(round((now + later) / MINUTE) * MINUTE, group_zone)
        return Reading([start], None, is_weekly, group_zone, has_own_zone=False)
    offset = text.take(r"(?:utc|gmt|msk|мск) ?[-+] ?\d\d?(?::?\d\d)?|\+\d\d?(?::\d\d)?")
    text.replace("tonight|tonite", "today night")
    days_from, hours = _take_day(text), _take_hours(text)
    while text.take(_FILLERS):
        pass
    rest = " ".join(filter(None, (offset and offset[0], text.left.strip(" -"))))
    zone = _named_zone(rest, now) if rest else group_zone
    if zone is None or not (days_from or hours):
        raise Denied("schedule-not-understood", name=rest or typed)
    local = wall_clock(now, zone)
    starts = sorted({each for hour in hours for each in _coming(days_from or _any_day, hour, local)})
    days = [each.date() for each in _coming(days_from, _DAY - timedelta(minutes=1), local)] if days_from else []
    if not (starts if hours else days):
        raise Denied("schedule-in-the-past", time=f"{local:%H:%M}")
    return Reading(starts, min(days, default=None), is_weekly, zone, has_own_zone=zone != group_zone)


def _named_zone(name: str, now: float) -> str | None:
    """After «по», a Russian city has another ending."""
    spellings = (name, re.sub("у$", "", name), re.sub("е$", "а", name), name.replace("московскому", "москва"))
    return next(filter(None, (find_zone(each, now) for each in spellings)), None)


Days = Callable[[date], list[list[date]]]
"""From today, each thing that the words can mean: a list of dates, of which the first still to come is meant."""


def _any_day(today: date) -> list[list[date]]:
    return [[today - _DAY, today, today + _DAY]]


def _coming(days_from: Days, hour: timedelta, local: datetime) -> Iterable[datetime]:
    for dates in days_from(local.date()):
        starts = (datetime.combine(day, time()) + hour for day in dates)
        yield from [start for start in starts if start > local][:1]


def _take_delay(text: _Text) -> int | None:
    if not (found := re.fullmatch(r"(?:in|через) (.+)", text.left)):
        return None
    length = re.sub(r" (and|и) ", " ", found[1])
    for spelled, short in _SPELLED_LENGTHS.items():
        length = re.sub(spelled, short, length)
    length = _with_digits(length)
    # A bare number counts minutes, however large it is.
    seconds = parse_duration(f"{length}m" if length.isdecimal() else length, MINUTE)
    return min(max(seconds, MINUTE), 10**9) if seconds else None


def _with_digits(text: str) -> str:
    for number, words in enumerate(_NUMBERS.split(), 1):
        text = re.sub(rf"(?<!\d )\b(?:{words})\b", str(number), text)
    return text


def _take_day(text: _Text) -> Days | None:
    is_next = text.take(r"next(?: week)?|следующ\w+(?: неделе)?")
    weekdays = [number for number, pattern in enumerate(_WEEKDAYS) if text.take(pattern)]
    if len(weekdays) > 1:
        raise Denied("schedule-one-day")
    ahead = next((days for pattern, days in _DAYS_AHEAD.items() if text.take(pattern)), None)
    if ahead is None:
        ahead = _take_days_later(text)
    exact = _take_date(text) if ahead is None else lambda today: [[today + ahead * _DAY]]
    if not weekdays:
        if is_next and not exact:
            raise Denied("schedule-not-understood", name=is_next[0])
        return exact

    def days(today: date) -> list[list[date]]:
        if exact:
            if fitting := [[day] for dates in exact(today) for day in dates if day.weekday() in weekdays]:
                return fitting
            raise Denied("schedule-wrong-weekday")
        this_week = today + (weekdays[0] - today.weekday()) * _DAY
        if not is_next:
            return [[this_week, this_week + WEEK]]
        # To some, "next Friday" is the coming one.
        may_be_coming = this_week > today and " " not in is_next[0]
        return [[this_week + WEEK], *([[this_week]] if may_be_coming else [])]

    return days


def _take_days_later(text: _Text) -> int | None:
    if not (found := text.take(_DAYS_LATER)):
        return None
    count = _with_digits(re.sub("^a$", "1", re.sub("^(пару|две)$", "2", found["count"] or "1")))
    if not count.isdecimal():
        raise Denied("schedule-not-understood", name=found[0])
    # A far day is refused later, for being too far ahead.
    return min(int(count), 1000) * (7 if found["weeks"] else 1)


def _take_day_of_month(text: _Text) -> Days | None:
    if not (found := text.take(r"(?P<day>\d\d?)(?:st|nd|rd|th|-?го(?: числа)?| числа)")):
        return None

    def days(today: date) -> list[list[date]]:
        coming = (today + later * _DAY for later in range(63))
        if dates := [day for day in coming if day.day == int(found["day"])]:
            return [dates]
        raise Denied("schedule-no-such-date", name=found[0])

    return days


def _take_date(text: _Text) -> Days | None:
    found = (
        text.take(r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)")
        or text.take(r"(?P<day>\d\d?)(?P<mark>[-./])(?P<month>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)")
        or text.take(r"(?P<day>\d\d?)(?P<mark>/)(?P<month>\d\d?)")
        or text.take(rf"{_ORDINAL}(?: of)? ?{_MONTH}{_YEAR}")
        or text.take(rf"{_MONTH}(?: the)? ?{_ORDINAL}{_YEAR}")
    )
    # Alone, 12.10 is an hour.
    if not found and re.search(r"\d\s\D*\d|noon|midnight|полдень|полночь", text.left):
        found = text.take(r"(?P<day>\d\d?)\.(?P<month>0?[1-9]|1[0-2])")
    if not found:
        return _take_day_of_month(text)
    parts = found.groupdict()
    day, month, year = int(parts["day"]), _MONTHS.get(parts["month"]) or int(parts["month"]), parts.get("year")
    orders = {(month, day), (day, month)} if parts.get("mark") == "/" else {(month, day)}

    def days(today: date) -> list[list[date]]:
        years = [int(year if len(year) > 2 else f"20{year}")] if year else [today.year, today.year + 1]
        if meant := [dates for order in orders if (dates := list(_dates(years, *order)))]:
            return meant
        raise Denied("schedule-no-such-date", name=found[0])

    return days


def _dates(years: Iterable[int], month: int, day: int) -> Iterable[date]:
    for year in years:
        with suppress(ValueError):
            # A far year is refused later, for being too far ahead.
            yield date(min(year, 9000), month, day)


def _take_hours(text: _Text) -> list[timedelta]:
    """Each as the time since the day began."""
    parts = [hours for pattern, hours in _PARTS_OF_DAY.items() if text.take(pattern)]
    text.replace("noon|midday|полдень", "12:00")
    text.replace("midnight|полночь", "24:00")
    for number, word in enumerate(_HOURS_TO_COME, 1):
        text.left = re.sub(rf"\b(пол)?-?{word}\b", rf"\1 {number}", text.left)
    shift = next((minutes for words, minutes in _FRACTIONS.items() if text.take(rf"(?:{words})(?= )")), 0)
    text.left = _with_digits(" ".join(text.left.split()))
    found = text.take(
        r"(?P<hour>\d\d?)(?:(?: ?[:.h-] ?| ?ч\w* ?| )?(?P<minute>\d\d)(?::00)?)?"
        r"(?: ?(?:h|hrs?|ч|час|часа|часов|мин|минут))?"
    )
    if not found:
        return []
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if shift:
        hour, minute = divmod(hour * 60 + minute + shift, 60)
        hour = hour or 12
    if minute > 59 or hour * 60 + minute > 24 * 60:
        raise Denied("schedule-no-such-time", name=found[0])
    if parts and hour <= 12:
        hours = [each for each in parts[0] if each % 12 == hour % 12]
    else:
        # A 24-hour clock writes 10:30 as it is, and 9:30 mostly as 09:30.
        is_unclear = 0 < hour < (10 if found["minute"] else 12) and not found["hour"].startswith("0")
        hours = [hour, hour + 12] if is_unclear else [hour]
    return [timedelta(hours=each, minutes=minute) for each in hours]
