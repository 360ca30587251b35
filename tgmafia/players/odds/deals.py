"""Deals with their weights, kept by columns so that a question is a few passes in C."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from operator import mul

from tgmafia.engine import Seat
from tgmafia.players.odds.evidence import Evidence, Fit, Known, Weights
from tgmafia.players.odds.lineups import Counts, Lineups, case_weights

_IS_SIDE = [bytes(side == each for each in range(256)) for side in range(256)]


@dataclass(slots=True)
class Deals:
    lineups: Lineups
    """Less the cards of those who are `known`."""
    known: Mapping[Seat, Known]
    columns: Mapping[Seat, bytes]
    """Each other seat's side in every deal."""
    counts: Sequence[Counts]
    """How many of those seats each side has in every deal."""
    roles: Mapping[Seat, tuple[Fit, ...]]
    side_weights: Sequence[float]
    """Each deal's weight, before the lineups and the evidence of roles are counted in."""
    is_exact: bool
    weights: Sequence[float] = field(init=False)
    total: float = field(init=False)

    def __post_init__(self) -> None:
        is_plain = not self.roles and len(self.lineups.all) == 1
        self.weights = self.side_weights if is_plain else list(map(mul, self.side_weights, self._role_weights()))
        self.total = sum(self.weights)

    @property
    def effective_size(self) -> float:
        """How many deals of equal weight would say as much."""
        return self.total**2 / sum(map(mul, self.weights, self.weights)) if self.total else 0.0

    def given(self, more: Evidence) -> "Deals":
        """The same deals, weighed again with more evidence about single players. The total is 0 if none fits."""
        weights, roles = self.side_weights, dict(self.roles)
        for seat, known in more.known.items():
            if seat in self.columns:
                weights = list(map(mul, weights, self.columns[seat].translate(_IS_SIDE[known.side])))
            if self._is_face_down(seat) and (dealt := self.lineups.dealt_as(known)):
                roles[seat] = (*roles.get(seat, ()), Fit(dealt, 1.0, 0.0))
        for seat, by_side in more.sides.items():
            if seat in self.columns:
                weights = list(map(mul, weights, map(by_side.__getitem__, self.columns[seat])))
        for seat, fits in more.roles.items():
            if self._is_face_down(seat):
                roles[seat] = roles.get(seat, ()) + fits
        return Deals(self.lineups, self.known, self.columns, self.counts, roles, weights, self.is_exact)

    def expected(self, seats: Sequence[Seat], values: Weights) -> dict[Seat, float]:
        """For each seat, the mean of a value that is given for each side."""
        least, weights, means = min(values), self.weights, {}
        above = [(_IS_SIDE[side], (value - least) / self.total) for side, value in enumerate(values) if value > least]
        for seat in seats:
            column = self.columns.get(seat)
            if column is None:
                means[seat] = values[self.known[seat].side]
                continue
            means[seat] = least
            for is_side, scale in above:
                means[seat] += scale * sum(compress(weights, column.translate(is_side)))
        return means

    def chance_of_role(self, seat: Seat, roles: tuple[str, ...]) -> float:
        """That he was dealt one of these."""
        if not self._is_face_down(seat):
            return float(self.known[seat].role in roles)
        if_so, at_all = (self.given(Evidence(roles={seat: (Fit(roles, 1.0, miss),)})).total for miss in (0.0, 1.0))
        return if_so / at_all

    def _is_face_down(self, seat: Seat) -> bool:
        return seat in self.columns or self.known[seat].role is None

    def _role_weights(self) -> Iterator[float]:
        size, weights = len(self.counts), case_weights(self.lineups, tuple(self.roles.values()))
        columns = [self.columns.get(seat) or bytes([self.known[seat].side]) * size for seat in self.roles]
        return map(weights.__getitem__, zip(self.counts, *columns, strict=True))
