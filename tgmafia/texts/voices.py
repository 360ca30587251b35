"""Statements into words: plainly for a person, and in his own voice for a computer player."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from tgmafia.engine import Lot, Pack, Seat, Statement, Topic
from tgmafia.texts.catalogue import Words
from tgmafia.texts.hearing import main_side
from tgmafia.texts.languages import LANGUAGES
from tgmafia.texts.markup import Html, bold
from tgmafia.texts.narrator import Narrator
from tgmafia.texts.theme import NO_THEME, Theme

TEMPERAMENTS = ("calm", "hot", "timid", "wry", "grand")
PLAIN = "plain"


def computer_names(language: str) -> list[str]:
    words = Words(language)
    return [words.plain("computer-name", name=name.strip()) for name in words.plain("computer-names").split(",")]


def varied_names(language: str, lot: Lot) -> list[str]:
    """In an order in which no temperament comes again before all have come."""
    names, step = computer_names(language), len(TEMPERAMENTS)
    alike = [lot.shuffled(names[first::step]) for first in range(step)]
    return [name for row in zip_longest(*alike) for name in lot.shuffled(row) if name]


def temperament_of(name: str) -> str:
    """It goes with the name, so people get to know each computer player, and it says nothing of his role."""
    places = (names.index(name) for names in map(computer_names, LANGUAGES) if name in names)
    return TEMPERAMENTS[next(places, 0) % len(TEMPERAMENTS)]


def text_of(pack: Pack[Any], said: Statement, voice: str = PLAIN) -> str:
    """The key of the text that says it."""
    is_innocent = said.side == main_side(pack)
    if said.topic is Topic.REPORT:
        return f"voice-{voice}-{'clean' if is_innocent else 'found'}"
    if said.topic is Topic.CLAIM and said.side:
        return f"voice-{voice}-innocent" if is_innocent else "voice-plain-side"
    return f"voice-{voice}-{said.topic}"


class Speaker:
    """Words one game's talk. Nobody says "robot" aloud, so a computer player is called by his bare name."""

    def __init__(
        self, pack: Pack[Any], language: str, names: Sequence[str], *, salt: str = "", theme: Theme = NO_THEME
    ) -> None:
        mark = Words(language).plain("computer-name", name="")
        self._narrator = Narrator(pack, language, [name.removeprefix(mark) for name in names], salt=salt, theme=theme)

    def say(self, key: str, nth: int = 0, said: Statement | None = None, other: Seat | None = None) -> Html:
        narrator = self._narrator
        seats = {"target": said.target if said else None, "other": other}
        arguments = {name: narrator.mention(seat) for name, seat in seats.items() if seat}
        if said and (said.role or said.side):
            arguments["what"] = bold(narrator.words(f"role-{said.role}" if said.role else f"side-{said.side}"))
        return narrator.variant(key, nth, **arguments)

    def plainly(self, said: Statement) -> Html:
        return self.say(text_of(self._narrator.pack, said), said=said)
