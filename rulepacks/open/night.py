"""What abilities are, and what the steps of one night hand on to each other."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from rulepacks.open.hints import Dawn, Reading
from rulepacks.open.terms import Draft
from tgmafia.engine import Args, Clue, Intent, Order, Seat, Value


@dataclass(frozen=True, eq=False)
class Ability:
    id: str
    intent: Intent
    """For computer players."""
    effect: Callable[["Night", "Move"], None] | None = None
    """What a move does if it works. Some have none, and are looked for by the rules that they bear on."""
    targets: int = 1
    is_attack: bool = False
    is_question: bool = False
    is_deadly: bool = False
    """A loner who has it is a lone killer."""
    by_day: Callable[[Draft, Order], None] | None = None
    """Makes it a move of the discussion, which this carries out at the close."""
    false_result: str | None = None
    """For computer players, as are the next two: the side that a check may wrongly show because of it."""
    reading: Reading | None = None
    guess: Callable[[Seat, Dawn], Iterator[Clue]] | None = None
    """What the dawn's news suggests about the player whom he named."""


@dataclass(eq=False, slots=True)
class Move:
    """An order that stood at the close."""

    seat: Seat
    ability: Ability
    named: tuple[Seat, ...]
    is_unstoppable: bool = False
    visits: tuple[Seat, ...] = ()
    """Where it landed, if it worked."""
    works: bool = False

    @property
    def target(self) -> Seat:
        return self.visits[0]


@dataclass
class Night:
    draft: Draft
    moves: list[Move]
    """In seat order, so that it never matters who tapped first."""
    dying: set[Seat] = field(default_factory=set)
    new_roles: dict[Seat, str] = field(default_factory=dict)
    notices: set[tuple[Seat, str, tuple[tuple[str, Value | Args], ...]]] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.game = self.draft.game
        """As it was at nightfall."""

    def working(self, *abilities: Ability) -> list[Move]:
        return [move for move in self.moves if move.works and (not abilities or move.ability in abilities)]

    def senders(self, seat: Seat, *abilities: Ability) -> list[Seat]:
        """Those who visited this player with one of these abilities."""
        return [move.seat for move in self.working(*abilities) if seat in move.visits]

    def tell(self, seat: Seat, kind: str, /, **values: Value | Args) -> None:
        """Each notice goes once, and in a fixed order, so that neither says who sent it."""
        self.notices.add((seat, kind, tuple(values.items())))

    def kill(self, seat: Seat, reason: str, /, **values: Value) -> None:
        """Nothing prevents it. A removed seat is leaving anyway, and sets nothing off."""
        if not self.game.player(seat).removed:
            self.dying.add(seat)
            self.draft.explain(reason, wording="", player=seat, **values)
