"""A game as it was recorded, by the bot or by the referee."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from tgmafia.chronicle.notes import Closing, Note, Opening
from tgmafia.engine import ClosePhase, Fact, Game, Pack, Remark, StopGame, numbered
from tgmafia.referee import Match
from tgmafia.storage.journal import Entry
from tgmafia.texts import NO_THEME, Theme


class Turn(NamedTuple):
    """One phase. The deal is number 0."""

    number: int
    phase: str
    round: int
    entries: list[Entry]

    @property
    def facts(self) -> list[Fact]:
        return [fact for entry in self.entries for fact in entry.facts]

    @property
    def trace(self) -> list[Remark]:
        return [line for entry in self.entries for line in entry.trace]


def turns_of(entries: Sequence[Entry]) -> Iterator[Turn]:
    for place, alike in groupby(entries, lambda entry: (entry.turn, entry.phase, entry.round)):
        yield Turn(*place, list(alike))


@dataclass(frozen=True)
class History:
    pack: Pack[Any]
    version: str
    """Of the rules that it was played by."""
    names: Sequence[str]
    game: Game[Any]
    """As it stood at the end."""
    entries: Sequence[Entry]
    notes: Sequence[Note]
    salt: str = ""
    """The narrator's, so that a hosted game is retold in the words that its players read."""
    theme: Theme = NO_THEME

    @classmethod
    def of(cls, match: Match) -> "History":
        counts: dict[str, int] = {}
        entries = [Entry(1, 0, "", 0, ClosePhase(), numbered(match.opening.facts, counts), match.opening.trace)]
        notes: list[Note] = [Opening(match.seating, dealt=False)]
        for number, (before, given, done) in enumerate(match.steps, 2):
            facts = numbered(done.facts, counts)
            entries.append(Entry(number, before.turn, before.phase, before.round, given, facts, done.trace))
            if isinstance(given, ClosePhase | StopGame):
                notes.append(Closing.of(match.pack, before, done.game))
        names = [place.name for place in match.seating]
        return cls(match.pack, match.pack.version, names, match.game, entries, notes)

    @property
    def opening(self) -> Opening:
        (opening,) = (note for note in self.notes if isinstance(note, Opening))
        return opening

    @property
    def closings(self) -> dict[int, Closing]:
        return {note.turn: note for note in self.notes if isinstance(note, Closing)}
