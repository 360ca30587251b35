"""Sanctions and terms in words."""

from math import ceil

from tgmafia.features.moderation.queries import Sanction
from tgmafia.hosting.timing.pace import DAY, HOUR, MINUTE
from tgmafia.texts import Html, Words, bold, show_name


def term(words: Words, seconds: float) -> Html:
    minutes = max(ceil(round(seconds) / MINUTE), 1)
    if minutes * MINUTE % DAY == 0 or seconds > 3 * DAY:
        return words("mod-days", count=ceil(minutes * MINUTE / DAY))
    if minutes * MINUTE % HOUR == 0 or seconds > 3 * HOUR:
        return words("mod-hours", count=ceil(minutes * MINUTE / HOUR))
    return words("mod-minutes", count=minutes)


def person(words: Words, name: str | None) -> Html:
    """The name is empty once he has asked to be forgotten."""
    return show_name(name or words.plain("mod-forgotten"))


def summary(words: Words, sanction: Sanction) -> Html:
    """Such as "Warning for Bo"."""
    name = bold(person(words, sanction.user_name))
    return words(f"mod-entry-{sanction.kind}", name=name, term=term(words, sanction.until - sanction.at))
