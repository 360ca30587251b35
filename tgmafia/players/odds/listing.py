"""Ways to share the unknown seats among the sides. They hold no evidence, so many weighings can use one listing."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations, compress
from math import factorial, prod
from operator import itemgetter

from tgmafia.players.odds.lineups import Case, Counts

_Picker = Callable[[Sequence[float]], Sequence[float]]

_IS_SIDE = [bytes(side == each for each in range(256)) for side in range(256)]


class Listing:
    """A row is a deal. A *place* is the number of an unknown seat's column."""

    def __init__(self, columns: Sequence[bytes], counts: Sequence[Counts]) -> None:
        self.columns = columns
        """Each unknown seat's side in every deal."""
        self.counts = counts
        """How many of those seats each side has in every deal."""
        self._pickers: dict[int, list[_Picker]] = {}

    def weights_on(self, side: int, weights: Sequence[float]) -> list[float]:
        """For each place, the weight of the deals that put it on this side."""
        if side not in self._pickers:
            rows, is_side = list(range(len(self.counts))), _IS_SIDE[side]
            self._pickers[side] = [_picker(*compress(rows, column.translate(is_side))) for column in self.columns]
        return [sum(pick(weights)) for pick in self._pickers[side]]


@lru_cache(maxsize=16)
def cases_in(listing: Listing, places: tuple[int, ...]) -> tuple[list[Case], list[int]]:
    """The few cases that the deals fall into if only these places matter, and the number of each deal's case."""
    numbers: dict[Case, int] = {}
    cases = zip(listing.counts, *[listing.columns[place] for place in places], strict=True)
    of_each_deal = [numbers.setdefault(case, len(numbers)) for case in cases]
    return list(numbers), of_each_deal


@lru_cache(maxsize=256)
def list_all(shares: tuple[Counts, ...]) -> Listing:
    columns = _stacked([_arrangements(counts) for counts in shares])
    return Listing(columns, [counts for counts in shares for _ in range(ways(counts))])


def ways(counts: Counts) -> int:
    return factorial(sum(counts)) // prod(map(factorial, counts))


def _arrangements(counts: Counts) -> list[bytes]:
    """By columns. The last side takes any of the places, and the others fill the rest."""
    if not counts:
        return []
    blocks, others, last = [], _arrangements(counts[:-1]), bytes([len(counts) - 1]) * ways(counts[:-1])
    for places in combinations(range(sum(counts)), counts[-1]):
        blocks.append(block := others.copy())
        for place in places:
            block.insert(place, last)
    return _stacked(blocks)


def _stacked(blocks: list[list[bytes]]) -> list[bytes]:
    return [b"".join(parts) for parts in zip(*blocks, strict=True)]


def _picker(*rows: int) -> _Picker:
    # An itemgetter is several times as fast as a loop, but gives a tuple only for two items or more.
    return itemgetter(*rows) if len(rows) > 1 else lambda weights: [weights[row] for row in rows]
