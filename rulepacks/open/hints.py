"""The terms in which an ability or a trait gives computer players a hint."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from rulepacks.open.terms import ALONE, MAFIA, TOWN
from tgmafia.engine import Clue, Fact, Role, RoleDesign, Seat

KILLERS = (MAFIA, ALONE)

Designs = Mapping[str, RoleDesign]


class Dawn(NamedTuple):
    """What everyone was told of a night."""

    victims: Collection[object]
    is_quiet: bool


class Reading(NamedTuple):
    """What to make of an answer that names no side or role."""

    kind: str
    clues: Callable[[Fact, Dawn], Iterator[Clue]]


class Hinting(ABC):
    """A trait that computer players must allow for."""

    @abstractmethod
    def hint(self, role: Role, designs: Designs) -> Role:
        """A role that has the trait, with the hint added."""


def alibi(seat: Seat) -> Clue:
    """He cannot have made tonight's kill."""
    return Clue(seat, (TOWN,), certainty=0.35, is_alibi=True)
