"""What many games add up to."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist, fmean, median_low
from typing import NamedTuple

from tgmafia.simulation.games import Played

_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """A share, with its 95% confidence interval."""

    share: float
    low: float
    high: float


class Lengths(NamedTuple):
    """In rounds."""

    mean: float
    median: int
    shortest: int
    longest: int


def rate(hits: int, total: int) -> Rate:
    """Wilson's interval, which holds for few games and for shares near 0 or 1."""
    spread = _Z * sqrt(hits * (total - hits) / total + _Z**2 / 4)
    low, high = ((hits + _Z**2 / 2 + sign * spread) / (total + _Z**2) for sign in (-1, 1))
    return Rate(hits / total, max(low, 0.0), min(high, 1.0))


class Tally:
    """Of one game or more. The order in which they come makes no difference."""

    def __init__(self, games: Iterable[Played]) -> None:
        played = sorted(games)
        rounds = [game.rounds for game in played]
        self.games = len(played)
        self.outcomes = dict(Counter(game.outcome for game in played).most_common())
        self.rates = {outcome: rate(count, self.games) for outcome, count in self.outcomes.items()}
        self.lengths = Lengths(fmean(rounds), median_low(rounds), min(rounds), max(rounds))
