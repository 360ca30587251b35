"""A tournament, its entrants and its results."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

MOST_ENTRANTS, NAME_LENGTH = 60, 40


class Stage(StrEnum):
    SIGN_UP = "sign_up"
    RUNNING = "running"
    OVER = "over"


class State(StrEnum):
    IN = "in"
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"
    """By an admin, so only an admin can bring him back."""


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class NoteKind(StrEnum):
    """Each has a text `tournament-note-NAME`."""

    STOPPED = "stopped"
    STOPPED_BY_PLAYER = "abandoned"
    VOID = "void"
    STEERED = "steered"
    """An entrant used the host's tools in a game that counted."""
    CORRECTED = "corrected"
    REMOVED = "removed"
    RESTORED = "restored"
    CUT_SHORT = "cut"
    CORRECTION_PROPOSED = "to-correct"
    REMOVAL_PROPOSED = "to-remove"
    END_PROPOSED = "to-cut"
    AGREED = "agreed"
    FORFEITED = "forfeited"
    """The next game of the entrants in `after` counts as their defeat."""


PROPOSALS = {
    NoteKind.CORRECTED: NoteKind.CORRECTION_PROPOSED,
    NoteKind.REMOVED: NoteKind.REMOVAL_PROPOSED,
    NoteKind.CUT_SHORT: NoteKind.END_PROPOSED,
}


class Entrant(NamedTuple):
    number: int
    """From 1, in the order of signing up."""
    user: int | None
    """None once he is forgotten."""
    name: str
    state: State = State.IN


class Result(NamedTuple):
    game_number: int
    entrant: int
    outcome: Outcome
    survived: bool


class Note(NamedTuple):
    kind: NoteKind
    at: float
    game_number: int
    admin_id: int | None = None
    admin_name: str = ""
    before: tuple[int, ...] = ()
    after: tuple[int, ...] = ()


class Tournament(Struct, frozen=True):
    """Up to `replay`, the fields are the columns of `tournaments`."""

    id: str
    group: int
    topic: int | None
    title: str
    language: str
    name: str
    rules: str
    seats: int
    games_each: int
    created_at: float
    stage: Stage = Stage.SIGN_UP
    ended_at: float | None = None
    replay: tuple[int, ...] = ()
    entrants: tuple[Entrant, ...] = ()
    results: tuple[Result, ...] = ()
    """In the order of the games."""

    @property
    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.state is State.IN]

    @property
    def games_played(self) -> int:
        return self.results[-1].game_number if self.results else 0

    def entrant_of(self, user: int | None) -> Entrant | None:
        return next((entrant for entrant in self.entrants if user and entrant.user == user), None)

    def with_state(self, entrant: Entrant, state: State) -> "Tournament":
        entrants = tuple(each._replace(state=state) if each == entrant else each for each in self.entrants)
        return replace(self, entrants=entrants)

    def results_of(self, entrant: int) -> list[Result]:
        return [result for result in self.results if result.entrant == entrant]

    def game(self, number: int) -> list[Result]:
        return [result for result in self.results if result.game_number == number]

    def winners(self, game_number: int) -> tuple[int, ...]:
        return tuple(result.entrant for result in self.game(game_number) if result.outcome is Outcome.WIN)

    def corrected(self, game_number: int, winners: tuple[int, ...]) -> tuple[Result, ...]:
        """All the results, had that game been won by these entrants. With none, it is a draw."""
        others = Outcome.LOSS if winners else Outcome.DRAW
        return tuple(
            each._replace(outcome=Outcome.WIN if each.entrant in winners else others)
            if each.game_number == game_number
            else each
            for each in self.results
        )

    def forfeiting(self, notes: Iterable[Note]) -> set[int]:
        """Who has forfeited a game, and has played none since."""
        return {
            entrant
            for note in notes
            if note.kind is NoteKind.FORFEITED
            for entrant in note.after
            if all(result.game_number < note.game_number for result in self.results_of(entrant))
        }
