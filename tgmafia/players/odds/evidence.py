"""What speaks for one deal over another. Sides are given by their numbers."""

from dataclasses import dataclass, field
from operator import mul
from typing import NamedTuple

from tgmafia.engine import Seat

Weights = tuple[float, ...]
"""How likely what happened is, for each side that a player may be on. None of them is 0."""
PairWeights = tuple[Weights, ...]
"""The same for two players: a row for each side of the first."""


class Known(NamedTuple):
    """What rules all other deals out."""

    side: int
    role: str | None = None


class Fit(NamedTuple):
    """How likely what happened is if a player has one of these roles, and if he has not."""

    roles: tuple[str, ...]
    hit: float
    miss: float


@dataclass(slots=True)
class Evidence:
    known: dict[Seat, Known] = field(default_factory=dict)
    sides: dict[Seat, Weights] = field(default_factory=dict)
    roles: dict[Seat, tuple[Fit, ...]] = field(default_factory=dict)
    pairs: dict[tuple[Seat, Seat], PairWeights] = field(default_factory=dict)

    def add_side(self, seat: Seat, weights: Weights) -> None:
        self.sides[seat] = times(self.sides[seat], weights) if seat in self.sides else weights

    def add_fit(self, seat: Seat, fit: Fit) -> None:
        self.roles[seat] = (*self.roles.get(seat, ()), fit)

    def add_pair(self, first: Seat, second: Seat, weights: PairWeights) -> None:
        old = self.pairs.get((first, second))
        self.pairs[first, second] = tuple(map(times, old, weights)) if old else weights

    def joined(self, other: "Evidence") -> "Evidence":
        """Where the two disagree on a player's side, this one is right."""
        both = Evidence(dict(self.known), dict(self.sides), dict(self.roles), dict(self.pairs))
        for seat, known in other.known.items():
            if both.known.get(seat, Known(known.side)) == Known(known.side):
                both.known[seat] = known
        for seat, weights in other.sides.items():
            both.add_side(seat, weights)
        for seat, fits in other.roles.items():
            both.roles[seat] = both.roles.get(seat, ()) + fits
        for pair, table in other.pairs.items():
            both.add_pair(*pair, table)
        return both


def times(first: Weights, second: Weights) -> Weights:
    return tuple(map(mul, first, second))
