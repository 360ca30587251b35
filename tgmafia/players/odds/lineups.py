"""The cards that may lie face down: how many of each side, and which roles are among them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import factorial, prod
from typing import Any, NamedTuple

from tgmafia.players.odds.evidence import Fit, Known

Counts = tuple[int, ...]
"""A number of seats for each side."""
Pool = tuple[str, ...]
Case = tuple[Any, ...]
"""A deal's counts, and then the side of each player of whose role something is known."""

_A_RECRUIT = ""


class Lineup(NamedTuple):
    counts: Counts
    pools: tuple[Pool, ...]
    """Each side's roles, sorted. A side that has lost recruits has more of them than seats."""
    weight: float
    """Of any one way to share the seats among the sides."""


class Lineups:
    def __init__(self, lineups: Iterable[Lineup], heirs: Mapping[str, Sequence[str]]) -> None:
        self.all = tuple(lineups)
        self.heirs = heirs

    @classmethod
    def of(cls, casts: Iterable[Sequence[Sequence[str]]], heirs: Mapping[str, Sequence[str]]) -> "Lineups":
        """Each cast is given as its sides' roles. `heirs` holds, for a role, those that may turn into it."""
        pools = [tuple(tuple(sorted(roles)) for roles in cast) for cast in casts]
        return cls([_lineup(tuple(map(len, each)), each) for each in pools], heirs)

    def dealt_as(self, known: Known) -> tuple[str, ...]:
        """What he may have been dealt: his role or, once that card is face up elsewhere, one that turns into it."""
        if known.role is None:
            return ()
        for lineup in self.all:
            if known.role in lineup.pools[known.side]:
                return (known.role,)
        left = {role for lineup in self.all for role in lineup.pools[known.side]}
        return tuple([role for role in self.heirs.get(known.role, ()) if role in left])


class CaseWeights(dict[Case, float]):
    """The weight of one way to share the seats among the sides, summed over the casts and over who has which role."""

    def __init__(self, lineups: Lineups, claimants: tuple[tuple[Fit, ...], ...]) -> None:
        self._lineups, self._claimants = lineups, claimants

    def __missing__(self, case: Case) -> float:
        counts, *sides = case
        by_side: dict[int, tuple[tuple[Fit, ...], ...]] = {}
        for side, fits in zip(sides, self._claimants, strict=True):
            by_side[side] = (*by_side.get(side, ()), fits)
        total = 0.0
        for lineup in self._lineups.all:
            if lineup.counts == counts:
                total += lineup.weight * prod([_mean(lineup.pools[side], each) for side, each in by_side.items()])
        self[case] = total
        return total


@lru_cache(maxsize=2048)
def case_weights(lineups: Lineups, claimants: tuple[tuple[Fit, ...], ...]) -> CaseWeights:
    """`claimants` holds what speaks of the role of each player in a case."""
    return CaseWeights(lineups, claimants)


@lru_cache(maxsize=256)
def after_recruiting(dealt: Lineups, joined: Counts) -> Lineups:
    """The recruits come from the largest side, which keeps one seat at least."""
    lineups = []
    for counts, pools, _ in dealt.all:
        seats, largest = list(counts), counts.index(max(counts))
        for side, number in enumerate(joined):
            moved = min(number, seats[largest] - 1) if counts[side] else 0
            seats[largest] -= moved
            seats[side] += moved
        padded = [(_A_RECRUIT,) * (count - len(pool)) + pool for count, pool in zip(seats, pools, strict=True)]
        lineups.append(_lineup(tuple(seats), tuple(padded)))
    return Lineups(lineups, dealt.heirs)


@lru_cache(maxsize=1024)
def without(lineups: Lineups, known: Known) -> Lineups:
    """What is left once one player's card is turned over."""
    roles, side = lineups.dealt_as(known), known.side
    fitting = [
        _take(lineup, side, roles)
        for lineup in lineups.all
        if lineup.counts[side] and (not roles or any(role in lineup.pools[side] for role in roles))
    ]
    # A player for whom his side has no seat must have changed sides.
    left = fitting or [_take(each, each.counts.index(max(each.counts)), ()) for each in lineups.all]
    return Lineups(left, lineups.heirs)


def _lineup(counts: Counts, pools: tuple[Pool, ...]) -> Lineup:
    return Lineup(counts, pools, prod(map(factorial, counts)) / factorial(sum(counts)))


def _take(lineup: Lineup, side: int, roles: Sequence[str]) -> Lineup:
    counts, pools, weight = lineup
    pool = pools[side]
    if fitting := [role for role in roles if role in pool]:
        weight *= sum(map(pool.count, fitting)) / len(pool)
        pools = (*pools[:side], _less(pool, fitting[0]), *pools[side + 1 :])
    return Lineup((*counts[:side], counts[side] - 1, *counts[side + 1 :]), pools, weight)


def _less(pool: Pool, role: str) -> Pool:
    at = pool.index(role)
    return pool[:at] + pool[at + 1 :]


@lru_cache(maxsize=4096)
def _mean(pool: Pool, players: tuple[tuple[Fit, ...], ...]) -> float:
    """The mean weight of these players' roles, when each draws one from the pool."""
    named = {role for fits in players for fit in fits for role in fit.roles}
    # Roles that nothing names are all alike, which keeps the branches few.
    return _draw(tuple(sorted([role if role in named else _A_RECRUIT for role in pool])), players)


@lru_cache(maxsize=4096)
def _draw(pool: Pool, players: tuple[tuple[Fit, ...], ...]) -> float:
    if not players or not pool:
        return 1.0
    total = 0.0
    for role in dict.fromkeys(pool):
        if weight := prod([fit.hit if role in fit.roles else fit.miss for fit in players[0]]):
            total += weight * pool.count(role) * _draw(_less(pool, role), players[1:])
    return total / len(pool)
