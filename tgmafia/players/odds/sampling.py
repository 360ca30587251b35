"""A bounded sample of deals, by a Metropolis chain in which two players swap sides, so that the counts always hold."""

from random import Random

from tgmafia.engine import Seat
from tgmafia.players.odds.evidence import Evidence, PairWeights
from tgmafia.players.odds.lineups import Counts, Lineups, case_weights

SAMPLE = 160
_WARM_UP = 20
_SEATS_FOR_A_STEP = 2.5
"""Between two deals of the sample, the chain takes a step for so many seats."""
_RECOUNTING = 0.25
"""The share of steps in which one player changes sides alone, where the casts differ in the sizes of the sides."""
_NEVER = 1e-200
"""In place of 0, so that a chain that starts at an impossible deal can leave it."""


class Chain:
    def __init__(self, lineups: Lineups, seats: list[Seat], evidence: Evidence, salt: str) -> None:
        self._lineups, self._seats, self._evidence = lineups, seats, evidence
        # A Lot would hash for every draw, which is ten times slower. `random()` is the same in every Python.
        self._draw = Random(f"{salt}/{seats}").random
        self._counts = max(lineups.all, key=lambda lineup: lineup.weight).counts
        dealt = [side for side, count in enumerate(self._counts) for _ in range(count)]
        self._sides = [0] * (len(seats) + len(evidence.known) + 1)
        for seat, known in evidence.known.items():
            self._sides[seat] = known.side
        for seat, side in zip(sorted(seats, key=lambda _: self._draw()), dealt, strict=True):
            self._sides[seat] = side
        self._links: dict[Seat, list[tuple[Seat, PairWeights]]] = {seat: [] for seat in seats}
        for (first, second), table in evidence.pairs.items():
            self._links[second].append((first, table))
            self._links[first].append((second, tuple(zip(*table, strict=True))))
        # Two rival claimants can only trade places with each other, which an even draw would seldom try.
        self._picks = seats + [seat for seat in seats if seat in evidence.roles] * (len(seats) // 6)
        self._case_weights = case_weights(lineups, tuple(evidence.roles.values()))
        self._role_weight = self._weigh_roles(self._counts)

    def sample(self) -> tuple[list[list[int]], list[Counts], list[float]]:
        """Each deal's sides and counts, and a weight that takes the evidence of roles out again."""
        rows, counts, weights = [], [], []
        sizes_differ = len({lineup.counts for lineup in self._lineups.all}) > 1
        sides, picks, draw, size = self._sides, self._picks, self._draw, len(self._picks)
        for _ in range(_WARM_UP + SAMPLE):
            for _ in range(round(size / _SEATS_FOR_A_STEP)):
                first, second = picks[int(draw() * size)], picks[int(draw() * size)]
                if sizes_differ and draw() < _RECOUNTING:
                    self._try_alone(first, int(draw() * len(self._counts)))
                elif sides[first] != sides[second]:
                    self._try_swap(first, second)
            rows.append([sides[seat] for seat in self._seats])
            counts.append(self._counts)
            weights.append(1 / self._role_weight)
        return rows[_WARM_UP:], counts[_WARM_UP:], weights[_WARM_UP:]

    def _try_swap(self, first: Seat, second: Seat) -> None:
        sides, marked = self._sides, self._evidence.roles
        was = sides[first], sides[second]
        gain = self._put(first, was[1]) * self._put(second, was[0])
        role_weight = self._weigh_roles(self._counts) if first in marked or second in marked else self._role_weight
        if self._draw() * self._role_weight < gain * role_weight:
            self._role_weight = role_weight
        else:
            sides[first], sides[second] = was

    def _try_alone(self, seat: Seat, side: int) -> None:
        was = self._sides[seat]
        counts = tuple([count + (each == side) - (each == was) for each, count in enumerate(self._counts)])
        gain = self._put(seat, side)
        role_weight = self._weigh_roles(counts)
        if role_weight > _NEVER and self._draw() * self._role_weight < gain * role_weight:
            self._role_weight, self._counts = role_weight, counts
        else:
            self._sides[seat] = was

    def _put(self, seat: Seat, side: int) -> float:
        """How many times likelier the evidence of sides becomes."""
        sides = self._sides
        was, sides[seat] = sides[seat], side
        own = self._evidence.sides.get(seat)
        gain = own[side] / own[was] if own else 1.0
        for other, table in self._links[seat]:
            row = table[sides[other]]
            gain *= row[side] / row[was]
        return gain

    def _weigh_roles(self, counts: Counts) -> float:
        return self._case_weights[(counts, *[self._sides[seat] for seat in self._evidence.roles])] or _NEVER
