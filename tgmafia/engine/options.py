"""A pack's options, which are frozen when a game starts."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from tgmafia.engine.state import Game, Setting

S = TypeVar("S", bound=Setting)


@dataclass(frozen=True)
class Option(ABC, Generic[S]):
    id: str
    default: S
    in_menu: bool = field(default=True, kw_only=True)
    """A group's admins may set it. Otherwise it is for game files alone."""

    def of(self, game: Game[Any]) -> S:
        # A game that began before the option existed plays by its default.
        return cast(S, game.options.get(self.id, self.default))

    @abstractmethod
    def parse(self, text: str) -> S | None:
        """The value that `text` spells, or None if it spells none."""

    @property
    @abstractmethod
    def allowed(self) -> str:
        """What may be written, for an error message."""


@dataclass(frozen=True)
class Flag(Option[bool]):
    def parse(self, text: str) -> bool | None:
        spellings = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
        return spellings.get(text.casefold())

    @property
    def allowed(self) -> str:
        return "true, false"


@dataclass(frozen=True)
class OneOf(Option[str]):
    choices: tuple[str, ...]

    def parse(self, text: str) -> str | None:
        return text.casefold() if text.casefold() in self.choices else None

    @property
    def allowed(self) -> str:
        return ", ".join(self.choices)


@dataclass(frozen=True)
class Whole(Option[int]):
    least: int
    most: int

    def parse(self, text: str) -> int | None:
        number = whole_number(text)
        return number if number is not None and self.least <= number <= self.most else None

    @property
    def allowed(self) -> str:
        return f"{self.least}…{self.most}"


@dataclass(frozen=True)
class Chance(Option[float]):
    def parse(self, text: str) -> float | None:
        try:
            chance = float(text.replace(",", "."))
        except ValueError:
            return None
        return chance if 0 <= chance <= 1 else None

    @property
    def allowed(self) -> str:
        return "0.0…1.0"


def whole_number(text: str) -> int | None:
    """Plain digits only, and few enough of them to be stored."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 15 else None
