"""Writes that are gathered in memory, to be committed together."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

Row = Sequence[Any]


class Transaction:
    """Writes that happen together or not at all, and what to do in memory once they have."""

    def __init__(self) -> None:
        self.statements: list[tuple[str, Row]] = []
        self.callbacks: list[Callable[[], None]] = []
        self._savepoints: list[Transaction] = []

    def write(self, sql: str, *parameters: object) -> None:
        self.statements.append((sql, parameters))

    def after_commit(self, callback: Callable[[], None], *, first: bool = False) -> None:
        self.callbacks.insert(0 if first else len(self.callbacks), callback)

    def copy(self) -> "Transaction":
        twin = Transaction()
        twin.statements, twin.callbacks = [*self.statements], [*self.callbacks]
        return twin

    def absorb(self, other: "Transaction") -> None:
        """Move all of `other` here, so that no rollback of `other` brings any of it back."""
        self.statements += other.statements
        self.callbacks += other.callbacks
        for emptied in (other, *other._savepoints):
            emptied.statements, emptied.callbacks = [], []

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """If the block raises, what it added and has not committed is dropped."""
        self._savepoints.append(saved := self.copy())
        try:
            yield
        except BaseException:
            self.statements, self.callbacks = saved.statements, saved.callbacks
            raise
        finally:
            self._savepoints.pop()
