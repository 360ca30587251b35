"""Puts a language's words for days and times into the English that `typed_times` reads."""

import re
from itertools import product

from babel import Locale

from tgmafia.texts import Words
from tgmafia.texts.languages import ENGLISH
from tgmafia.typed_text import WORD, bare_letters, bare_words, fold

_LETTER = r"[^\W\d]"
_NUMBER = r"(?<![\d:./-])(?P<number>\d+)(?!\d|[:./-]\d)"


def in_english(typed: str, words: Words) -> str:
    text, meanings = bare_words(typed), _calendar(words.locale)
    for line in words.plain("schedule-words-glossary").splitlines():
        english, _, ways = line.partition("=")
        meanings |= dict.fromkeys(map(bare_words, ways.split(",")), english.strip())
    ending = "|".join(re.escape(way[1:]) for way in meanings if way.startswith("-"))
    # Numbers go first, so that "# y media" finds the one in "ocho y media".
    for way in sorted(filter(None, meanings), key=lambda way: (meanings[way].isdecimal(), len(way)), reverse=True):
        phrase = _NUMBER.join(map(re.escape, way.split("#", 1)))
        # A word may be joined to a number: "25-dekabr", "21:00da".
        pattern = rf"(?:(?<=\d)-)?(?<!{_LETTER}){phrase}(?:{ending})?(?!{_LETTER})(?:\.(?!\d))?"
        # In capitals, what has been put into English is not taken for the language's own word.
        english = meanings[way].upper().replace("\\", "")
        text = re.sub(pattern, f" {english} ".replace("#", r"\g<number>" if "#" in way else ""), text)
        text = " ".join(text.split())
    as_typed = {bare_letters(word): word for word in WORD.findall(fold(typed))}
    return WORD.sub(lambda word: as_typed.get(word[0], word[0]), text)


def _calendar(locale: str) -> dict[str, str]:
    """The names of weekdays and months. One that is both, as the Spanish "mar", is the month only after a number."""
    own, english = Locale.parse(locale), Locale(ENGLISH)
    weekdays, months = (
        {
            bare_words(name).rstrip("."): theirs["format"]["wide"][number]
            for context, width in product(("format", "stand-alone"), ("wide", "abbreviated"))
            for number, name in ours[context][width].items()
        }
        for ours, theirs in ((own.days, english.days), (own.months, english.months))
    )
    return months | weekdays | {f"# {name}": f"# {months[name]}" for name in months if name in weekdays}
