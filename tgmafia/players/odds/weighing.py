"""From evidence to deals: every one of them while they are few, and otherwise a sample."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import factorial, prod
from operator import getitem
from typing import NamedTuple

from tgmafia.engine import Seat
from tgmafia.players.odds.deals import Deals
from tgmafia.players.odds.evidence import Evidence, PairWeights, Weights, times
from tgmafia.players.odds.lineups import Counts, Lineups, without
from tgmafia.players.odds.sampling import Chain

ALWAYS_EXACT = 9
"""With no more unknown seats than this, or no more deals than the next, all deals are weighed."""
MOST_EXACT = 1000


class _Listing(NamedTuple):
    columns: tuple[bytes, ...]
    counts: tuple[Counts, ...]


def weigh(lineups: Lineups, evidence: Evidence, salt: str = "") -> Deals:
    """`salt` picks the sample, so that its errors do not fall on the same seats in every game."""
    size, known = sum(lineups.all[0].counts), evidence.known
    # In one order, so that the same cards give the same object, with all that has been worked out for it.
    for card in sorted(known.values(), key=lambda card: (card.side, card.role or "")):
        lineups = without(lineups, card)
    unknown = [seat for seat in range(1, size + 1) if seat not in known]
    sides, pairs = _among_the_unknown(evidence)
    roles = {seat: fits for seat, fits in evidence.roles.items() if seat not in known or known[seat].role is None}
    shares = tuple(dict.fromkeys([lineup.counts for lineup in lineups.all]))
    if len(unknown) > ALWAYS_EXACT and sum(map(_ways, shares)) > MOST_EXACT:
        rows, counts, weights = Chain(lineups, unknown, Evidence(known, sides, roles, pairs), salt).sample()
        columns = dict(zip(unknown, map(bytes, zip(*rows, strict=True)), strict=True))
        return Deals(lineups, dict(known), columns, counts, roles, weights, is_exact=False)
    listing = _list_all(shares)
    columns = dict(zip(unknown, listing.columns, strict=True))
    factors: list[Iterator[float]] = [map(each.__getitem__, columns[seat]) for seat, each in sides.items()]
    for (first, second), table in pairs.items():
        factors.append(map(getitem, map(table.__getitem__, columns[first]), columns[second]))
    weights = list(map(prod, zip(*factors, strict=True))) if factors else [1.0] * len(listing.counts)
    return Deals(lineups, dict(known), columns, listing.counts, roles, weights, is_exact=True)


def _among_the_unknown(evidence: Evidence) -> tuple[dict[Seat, Weights], dict[tuple[Seat, Seat], PairWeights]]:
    """Evidence about two players, one of whom is known, is evidence about the other."""
    known, pairs = evidence.known, {}
    sides = {seat: weights for seat, weights in evidence.sides.items() if seat not in known}
    for (first, second), table in evidence.pairs.items():
        if first in known:
            if second in known:
                continue
            seat, weights = second, table[known[first].side]
        elif second in known:
            seat, weights = first, tuple([row[known[second].side] for row in table])
        else:
            pairs[first, second] = table
            continue
        sides[seat] = times(sides[seat], weights) if seat in sides else weights
    return sides, pairs


def _ways(counts: Counts) -> int:
    return factorial(sum(counts)) // prod(map(factorial, counts))


@lru_cache(maxsize=256)
def _list_all(shares: tuple[Counts, ...]) -> _Listing:
    rows = [(counts, row) for counts in shares for row in _arrangements(counts)]
    return _Listing(tuple(map(bytes, zip(*[row for _, row in rows], strict=True))), tuple(each for each, _ in rows))


def _arrangements(counts: Counts) -> list[list[int]]:
    """The last side takes any of the places, and the others fill the rest."""
    if not counts:
        return [[]]
    rows, side, others = [], len(counts) - 1, _arrangements(counts[:-1])
    for places in combinations(range(sum(counts)), counts[-1]):
        for other in others:
            rows.append(row := other.copy())
            for place in places:
                row.insert(place, side)
    return rows
