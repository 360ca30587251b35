"""Deals with their weights, and the questions that can be put to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import mul

from tgmafia.engine import Seat
from tgmafia.players.odds.evidence import Evidence, Fit, Known, Weights
from tgmafia.players.odds.lineups import Lineups, case_weights
from tgmafia.players.odds.listing import Listing, cases_in


@dataclass(slots=True)
class Deals:
    lineups: Lineups
    """Less the cards of those who are `known`."""
    known: Mapping[Seat, Known]
    listing: Listing
    places: Mapping[Seat, int]
    """Each other seat's place in the listing."""
    roles: Mapping[Seat, tuple[Fit, ...]]
    side_weights: Sequence[float]
    """Each deal's weight, before the lineups and the evidence of roles are counted in."""
    is_exact: bool
    settled: Mapping[Seat, Known]
    """Those who are `known`, and those who have one side in all the deals that still weigh anything."""
    weights: Sequence[float] = field(init=False)
    total: float = field(init=False)
    _on_side: dict[int, list[float]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        is_plain = not self.roles and len(self.lineups.all) == 1
        self.weights = self.side_weights if is_plain else self._with_roles()
        self.total = sum(self.weights)

    @property
    def effective_size(self) -> float:
        """How many deals of equal weight would say as much."""
        return self.total**2 / sum(map(mul, self.weights, self.weights)) if self.total else 0.0

    def given(self, more: Evidence) -> "Deals":
        """The same deals, weighed again with more evidence about single players. The total is 0 if none fits."""
        weights, roles = self.side_weights, dict(self.roles)
        for seat, known in more.known.items():
            if seat in self.places:
                own = known.side
                weights = [each if side == own else 0.0 for each, side in zip(weights, self._column(seat), strict=True)]
            if self._is_face_down(seat) and (dealt := self.lineups.dealt_as(known)):
                roles[seat] = (*roles.get(seat, ()), Fit(dealt, 1.0, 0.0))
        for seat, by_side in more.sides.items():
            if seat in self.places:
                weights = [each * by_side[side] for each, side in zip(weights, self._column(seat), strict=True)]
        for seat, fits in more.roles.items():
            if self._is_face_down(seat):
                roles[seat] = roles.get(seat, ()) + fits
        settled = {**more.known, **self.settled}
        return Deals(self.lineups, self.known, self.listing, self.places, roles, weights, self.is_exact, settled)

    def expected(self, values: Weights) -> dict[Seat, float]:
        """For each seat, the mean of a value that is given for each side."""
        least = min(values)
        means = [least] * len(self.places)
        for side, value in enumerate(values):
            if value > least:
                scale = (value - least) / self.total
                means = [mean + scale * weight for mean, weight in zip(means, self._weights_on(side), strict=True)]
        by_seat = {seat: values[known.side] for seat, known in self.known.items()}
        by_seat.update(zip(self.places, means, strict=True))
        return by_seat

    def chance_of_role(self, seat: Seat, roles: tuple[str, ...]) -> float:
        """That he was dealt one of these."""
        if not self._is_face_down(seat):
            return float(self.known[seat].role in roles)
        return self.given(Evidence(roles={seat: (Fit(roles, 1.0, 0.0),)})).total / self.total

    def _is_face_down(self, seat: Seat) -> bool:
        return seat in self.places or self.known[seat].role is None

    def _column(self, seat: Seat) -> bytes:
        return self.listing.columns[self.places[seat]]

    def _weights_on(self, side: int) -> list[float]:
        if side not in self._on_side:
            self._on_side[side] = self.listing.weights_on(side, self.weights)
        return self._on_side[side]

    def _with_roles(self) -> list[float]:
        """Roles are weighed once for each case, and only the sides that are still open tell cases apart."""
        places = tuple([self.places[seat] for seat in self.roles if seat not in self.settled])
        cases, numbers = cases_in(self.listing, places)
        for position, seat in enumerate(self.roles, 1):
            if known := self.settled.get(seat):
                cases = [(*case[:position], known.side, *case[position:]) for case in cases]
        by_case = list(map(case_weights(self.lineups, tuple(self.roles.values())).__getitem__, cases))
        return [each * by_case[number] for each, number in zip(self.side_weights, numbers, strict=True)]
