"""Chance that can be replayed."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_BITS = 256


class Lot:
    """The draws for one purpose.

    Every lot has a key of its own, so a hidden draw never shifts a public one. It hashes, where `random` would be
    shorter, because `random` does not promise the same picks in later versions of Python.
    """

    def __init__(self, *key: object) -> None:
        self._key = "/".join(map(str, key))
        self._drawn = 0

    def below(self, bound: int) -> int:
        self._drawn += 1
        return int.from_bytes(sha256(f"{self._key}#{self._drawn}".encode()).digest()) * bound >> _BITS

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(1 << 53) / (1 << 53)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in range(len(rest))]
