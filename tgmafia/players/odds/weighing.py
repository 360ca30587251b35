"""From evidence to deals: every one of them while they are few, and otherwise a sample."""

from tgmafia.engine import Seat
from tgmafia.players.odds.deals import Deals
from tgmafia.players.odds.evidence import Evidence, PairWeights, Weights, times
from tgmafia.players.odds.lineups import Lineups, without
from tgmafia.players.odds.listing import Listing, list_all, ways
from tgmafia.players.odds.sampling import Chain

ALWAYS_EXACT = 9
"""With no more unknown seats than this, or no more deals than the next, all deals are weighed."""
MOST_EXACT = 1000


def weigh(lineups: Lineups, evidence: Evidence, salt: str = "") -> Deals:
    """`salt` picks the sample, so that its errors do not fall on the same seats in every game."""
    size, known = sum(lineups.all[0].counts), dict(evidence.known)
    # In one order, so that the same cards give the same object, with all that has been worked out for it.
    for card in sorted(known.values(), key=lambda card: (card.side, card.role or "")):
        lineups = without(lineups, card)
    unknown = [seat for seat in range(1, size + 1) if seat not in known]
    sides, pairs = _among_the_unknown(evidence)
    roles = {seat: fits for seat, fits in evidence.roles.items() if seat not in known or known[seat].role is None}
    shares = tuple(dict.fromkeys([lineup.counts for lineup in lineups.all]))
    is_exact = len(unknown) <= ALWAYS_EXACT or sum(map(ways, shares)) <= MOST_EXACT
    places = {seat: place for place, seat in enumerate(unknown)}
    if is_exact:
        listing = list_all(shares)
        weights = _weigh_sides(listing, places, sides, pairs)
    else:
        rows, counts, weights = Chain(lineups, unknown, Evidence(known, sides, roles, pairs), salt).sample()
        listing = Listing(list(map(bytes, zip(*rows, strict=True))), counts)
    return Deals(lineups, known, listing, places, roles, weights, is_exact, settled=known)


def _weigh_sides(
    listing: Listing, places: dict[Seat, int], sides: dict[Seat, Weights], pairs: dict[tuple[Seat, Seat], PairWeights]
) -> list[float]:
    weights, columns = [1.0] * len(listing.counts), dict(zip(places, listing.columns, strict=True))
    for seat, by_side in sides.items():
        weights = [weight * by_side[side] for weight, side in zip(weights, columns[seat], strict=True)]
    for (first, second), table in pairs.items():
        rows = zip(weights, columns[first], columns[second], strict=True)
        weights = [weight * table[one][other] for weight, one, other in rows]
    return weights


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
