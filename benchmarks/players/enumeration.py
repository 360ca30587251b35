"""Beliefs the slow way: every permutation of every cast, weighed by the evidence one piece at a time."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import prod

from tgmafia.engine import Seat
from tgmafia.players import SeatView, likelihoods
from tgmafia.players.deck import Deck
from tgmafia.players.odds import Evidence


def enmity_by_enumeration(view: SeatView) -> dict[Seat, float]:
    deck, public = view.gossip.deck, view.gossip.evidence
    seats, totals, total = range(1, deck.size + 1), [0.0] * deck.size, 0.0
    for lineup in deck.lineups.all:
        deals = _permutations(tuple(sorted(role for pool in lineup.pools for role in pool)))
        for deal in deals:
            if not _fits(view, deal):
                continue
            sides = [deck.number[deck.roles[role].side] for role in deal]
            weight = _weight_of_evidence(public, deal, sides) * _weight_of_clues(view, deal, sides) / len(deals)
            total += weight
            totals = [old + weight * deck.hostility[view.side][side] for old, side in zip(totals, sides, strict=True)]
    return {seat: totals[seat - 1] / total for seat in seats}


def _fits(view: SeatView, deal: tuple[str, ...]) -> bool:
    deck = view.gossip.deck
    if any(deck.roles[deal[seat - 1]].side != view.side for seat in view.allies):
        return False
    faces = [(seat, clue.role) for seat, clue in view.gossip.shown.items()]
    return _may_show(deck, deal, [*faces, *([] if view.seat in view.gossip.shown else [(view.seat, view.role)])])


def _may_show(deck: Deck, deal: tuple[str, ...], faces: list[tuple[Seat, str | None]]) -> bool:
    """A role that shows more often than it was dealt has been inherited."""
    left = Counter(deal)
    for seat, face in faces:
        if face and deal[seat - 1] not in ([face] if left[face] else deck.heirs.get(face, ())):
            return False
        left[deal[seat - 1]] -= 1
    return True


def _weight_of_evidence(evidence: Evidence, deal: tuple[str, ...], sides: list[int]) -> float:
    return (
        prod(weights[sides[seat - 1]] for seat, weights in evidence.sides.items())
        * prod(table[sides[first - 1]][sides[second - 1]] for (first, second), table in evidence.pairs.items())
        * prod(
            fit.hit if deal[seat - 1] in fit.roles else fit.miss
            for seat, fits in evidence.roles.items()
            for fit in fits
        )
    )


def _weight_of_clues(view: SeatView, deal: tuple[str, ...], sides: list[int]) -> float:
    deck, weight = view.gossip.deck, 1.0
    for seat, clue in view.clues.items():
        if clue.certainty < 1 or (not clue.role and deck.doubt[clue.sides[0]]):
            weight *= likelihoods.of_clue(deck, clue)[sides[seat - 1]]
        else:
            weight *= deck.roles[deal[seat - 1]].side in clue.sides
    return weight


@cache
def _permutations(cards: tuple[str, ...]) -> list[tuple[str, ...]]:
    return list(_distinct(cards))


def _distinct(cards: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if not cards:
        yield ()
    for card in dict.fromkeys(cards):
        at = cards.index(card)
        yield from ((card, *rest) for rest in _distinct(cards[:at] + cards[at + 1 :]))
