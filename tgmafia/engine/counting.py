"""Counts that several packs need: votes and visits."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from tgmafia.engine.state import Order
from tgmafia.engine.values import Seat

K = TypeVar("K", bound=Hashable)


def tally(orders: Iterable[Order], weight: Callable[[Order], int] = lambda _: 1) -> Counter[Seat]:
    """The weight that stands against each target."""
    totals: Counter[Seat] = Counter()
    for order in orders:
        totals[order.target] += weight(order)
    return totals


def leaders(totals: Mapping[K, int]) -> list[K]:
    """Those who share the highest total, if it is above zero."""
    most = max(totals.values(), default=0)
    return [choice for choice, total in totals.items() if total == most > 0]


def sole_leader(totals: Mapping[K, int]) -> K | None:
    """The one with the highest total. A tie has none."""
    best = leaders(totals)
    return best[0] if len(best) == 1 else None


def visitors(orders: Iterable[Order], host: Seat) -> tuple[Seat, ...]:
    """The other players whose orders name `host` first, in seat order."""
    return tuple(sorted({order.seat for order in orders if order.targets[:1] == (host,) and order.seat != host}))
