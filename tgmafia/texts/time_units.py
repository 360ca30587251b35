"""The words that people type for seconds, minutes, hours and days."""

from tgmafia.texts.catalogue import Words, complete_languages

_SECONDS = {"typed-seconds": 1, "typed-minutes": 60, "typed-hours": 3600, "typed-days": 86400}


def seconds_in(unit: str, language: str) -> int:
    """0 for another word. Not every language is tried: «год» is an hour in Ukrainian, and a year in Russian."""
    for words in map(Words, (language, *complete_languages())):
        for key, seconds in _SECONDS.items():
            if unit.lower() in words.plain(key).split():
                return seconds
    return 0
