"""H14: settling actions whose outcomes depend on each other. Nothing here knows a role or a kind of action.

The caller says what would come of one action, given a way to ask whether any action takes effect. An action is
settled once no answers about the unsettled ones could change that. When none can be settled, each group whose members
wait on each other, and on nothing else, is a knot: they all fail, and settling goes on.

Trying every choice of the unsettled actions would take 2ⁿ runs for each. Instead a run branches only where it asks,
which leaves a few cases that cover all the choices between them.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Generic, TypeVar

A = TypeVar("A", bound=Hashable)

TakesEffect = Callable[[A], bool]
Outcome = Callable[[A, TakesEffect[A]], Hashable | None]
"""Where an action lands, or None if it does not take effect."""


@dataclass(frozen=True)
class Solution(Generic[A]):
    effective: frozenset[A]
    knots: tuple[tuple[A, ...], ...]


@dataclass(frozen=True)
class _Case(Generic[A]):
    supposed: dict[A, bool]
    outcome: Hashable | None


def untangle(actions: Sequence[A], outcome: Outcome[A]) -> Solution[A]:
    settled: dict[A, bool] = {}
    knots: list[tuple[A, ...]] = []
    while unsettled := [action for action in actions if action not in settled]:
        waits: dict[A, set[A]] = {}
        for action in unsettled:
            cases = list(_cases(action, outcome, settled))
            if deciders := _deciders(cases):
                waits[action] = deciders
            else:
                settled[action] = cases[0].outcome is not None
        if len(waits) == len(unsettled):
            for knot in _circles(waits):
                knots.append(knot)
                settled |= dict.fromkeys(knot, False)
    return Solution(frozenset(action for action in actions if settled[action]), tuple(knots))


def _cases(action: A, outcome: Outcome[A], settled: Mapping[A, bool]) -> Iterator[_Case[A]]:
    untried: list[dict[A, bool]] = [{}]
    supposed: dict[A, bool] = {}

    def takes_effect(other: A) -> bool:
        if other in settled:
            return settled[other]
        if other not in supposed:
            untried.append({**supposed, other: True})
            supposed[other] = False
        return supposed[other]

    while untried:
        supposed = untried.pop()
        yield _Case(supposed, outcome(action, takes_effect))


def _deciders(cases: Sequence[_Case[A]]) -> set[A]:
    """An action decides if two cases end differently and disagree about it alone."""
    deciders: set[A] = set()
    for one, other in combinations(cases, 2):
        if one.outcome != other.outcome:
            disputed = [action for action, truth in one.supposed.items() if other.supposed.get(action, truth) != truth]
            if len(disputed) == 1:
                deciders.update(disputed)
    return deciders


def _circles(waits: Mapping[A, set[A]]) -> list[tuple[A, ...]]:
    reach = {action: _awaited(action, waits) for action in waits}
    closed = (action for action in waits if all(action in reach[other] for other in reach[action]))
    return list(dict.fromkeys(tuple(other for other in waits if other in reach[action]) for action in closed))


def _awaited(action: A, waits: Mapping[A, set[A]]) -> set[A]:
    """All that an action waits on, directly or not."""
    found = set(waits[action])
    while further := {other for each in found for other in waits[each]} - found:
        found |= further
    return found
