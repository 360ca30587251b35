"""A recorded game in words: its cast, and a chapter for each phase."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tgmafia.chronicle.history import History, Turn, turns_of
from tgmafia.chronicle.lies import is_lie
from tgmafia.chronicle.notes import Argument, Move
from tgmafia.engine import Kind, Number, Player, Seat, Statement, Text
from tgmafia.pictures.palette import Colour, side_colour
from tgmafia.texts import Html, Narrator, Words, clean_name, join, lines, quotation
from tgmafia.texts.voices import Speaker


class Character(NamedTuple):
    name: Html
    role: Html
    side: Html
    colour: Colour
    won: bool
    fate: Html


class Pile(NamedTuple):
    """The votes for one choice."""

    choice: Html
    votes: int
    voters: Html


class Line(NamedTuple):
    """What one player did, or was told."""

    who: Html
    colour: Colour
    what: Html


class Chapter(NamedTuple):
    number: int
    title: Html
    news: list[Html]
    said: list[Line]
    piles: list[Pile]
    orders: list[Line]
    trace: list[Html]
    told: list[Line]


class Chronicler:
    def __init__(self, history: History, language: str) -> None:
        self._history = history
        self._closings = history.closings
        self._turns = list(turns_of(history.entries))
        names = [clean_name(name) for name in history.names]
        self.narrator = Narrator(history.pack, language, names, salt=history.salt, theme=history.theme)
        self._speaker = Speaker(history.pack, language, names, theme=history.theme)
        self.words: Words = self.narrator.words

    def cast(self) -> list[Character]:
        return [self._character(player) for player in self._history.game.players]

    def chapters(self) -> Iterator[Chapter]:
        """Phases in which nothing was done or told are left out."""
        for turn in self._turns:
            moves = self._closings[turn.number].moves if turn.number in self._closings else ()
            if moves or turn.facts or turn.trace or any(self._said(turn)):
                yield self._chapter(turn, moves)

    def _character(self, player: Player) -> Character:
        history, narrator = self._history, self.narrator
        roles = dict.fromkeys((history.opening.seating[player.seat - 1].role, player.role))
        closed = (turn for turn in self._turns if turn.number in self._closings)
        last = next((turn for turn in closed if player.seat in self._closings[turn.number].left), None)
        return Character(
            narrator.entry(player.seat),
            join(" → ", map(narrator.role, roles)),
            self.words(f"side-{player.side}"),
            side_colour(history.pack, player.side),
            history.game.result is not None and player.seat in history.game.result.winners,
            self.words("chronicle-out", phase=self._title(last)) if last else Html(),
        )

    def _chapter(self, turn: Turn, moves: tuple[Move, ...]) -> Chapter:
        narrator, facts = self.narrator, turn.facts
        secret = sorted((move for move in moves if not move.on_ballot), key=lambda move: move.seat)
        told = (
            self._line(seat, narrator.facts(fact.as_told_to(seat) for fact in facts if fact.is_private_for(seat)))
            for seat in self._history.game.seats
        )
        return Chapter(
            turn.number,
            self._title(turn),
            [narrator.facts([fact], turn.number) for fact in facts if fact.is_public],
            list(self._said(turn)),
            self._piles(move for move in moves if move.on_ballot),
            [self._line(move.seat, lines(self._order(move), *_writings(move))) for move in secret],
            [narrator.trace([line]) for line in turn.trace],
            [line for line in told if line.what],
        )

    def _said(self, turn: Turn) -> Iterator[Line]:
        for entry in turn.entries:
            if isinstance(said := entry.given, Statement):
                lie = self.words("chronicle-lie") if is_lie(self._history, said, entry.step) else None
                yield self._line(said.seat, join(" ", (self._speaker.plainly(said), lie)))

    def _title(self, turn: Turn) -> Html:
        return self.narrator.phase(turn.phase, turn.round) if turn.number else self.words("chronicle-deal")

    def _piles(self, votes: Iterable[Move]) -> list[Pile]:
        voters: dict[Html, list[Seat]] = defaultdict(list)
        for vote in votes:
            voters[self._order(vote)].append(vote.seat)
        piles = (Pile(choice, len(seats), self.narrator.players(seats)) for choice, seats in voters.items())
        return sorted(piles, key=lambda pile: -pile.votes)

    def _line(self, seat: Seat, what: Html) -> Line:
        colour = side_colour(self._history.pack, self._history.game.player(seat).side)
        return Line(self.narrator.player(seat), colour, what)

    def _order(self, move: Move) -> Html:
        chosen = (
            join(": ", (self.words.optional(f"{move.text_key}.{arg.param}_label"), shown))
            for arg in move.args
            if (shown := word_argument(self.narrator, arg))
        )
        return join(": ", (self.words(move.text_key), join(" · ", chosen)))


def word_argument(narrator: Narrator, arg: Argument) -> str:
    """Empty for a text, which is quoted apart."""
    if isinstance(arg.value, int):
        return narrator.player(arg.value)
    if isinstance(arg.value, str):
        return narrator.word(arg.value, "role" if arg.kind is Kind.ROLE else arg.param)
    return str(arg.value.value) if isinstance(arg.value, Number) else ""


def _writings(move: Move) -> Iterator[Html]:
    texts = (*(arg.value.value for arg in move.args if isinstance(arg.value, Text)), move.text)
    return (quotation(text) for text in texts if text)
