"""What a step tells, and to whom."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from tgmafia.engine.values import Args, Seat, Value

EVERYONE: Literal["everyone"] = "everyone"

Audience = Literal["everyone"] | tuple[Seat, ...]


class Remark(Struct, frozen=True, omit_defaults=True):
    """One thing to be put into words. The names of its values are the variables of its text."""

    kind: str = field(name="kind")
    values: dict[str, Value | Args] = field(name="values")
    wording: str = field(name="wording", default="")
    """Picks one of several texts for the same kind. It is seen by the same audience as the values."""
    details: dict[str, Value | Args] = field(name="details", default_factory=dict)
    """More variables for the text, which the referee's JSON does not list. The same audience reads them."""


class Detail(Struct, frozen=True):
    """Wraps a value of `announce` or `tell` that is to be worded, but not listed in the referee's JSON."""

    value: Value | Args


def remark(kind: str, /, *, wording: str = "", **values: Value | Args) -> Remark:
    return Remark(kind, values, wording)


class Fact(Remark, frozen=True, kw_only=True):
    """A remark with its audience. There is no default audience, so nothing is public by accident."""

    to: Audience = field(name="to")
    nth: tuple[int, ...] = field(name="nth", default=())
    """How many like it the group, or each seat of `to`, had been told before. It picks the variant of the text."""

    @property
    def is_public(self) -> bool:
        return self.to == EVERYONE

    def is_private_for(self, seat: Seat) -> bool:
        return isinstance(self.to, tuple) and seat in self.to

    def as_told_to(self, seat: Seat) -> "Fact":
        """One listener's copy of a private fact, which is worded by his own count."""
        return replace(self, to=(seat,), nth=tuple(n for to, n in zip(self.to, self.nth, strict=False) if to == seat))


def numbered(facts: Iterable[Fact], counts: dict[str, int]) -> tuple[Fact, ...]:
    """Fills in `nth` and updates `counts`. Each listener is counted apart, so a wording betrays nobody's news."""

    def take(fact: Fact, listener: object) -> int:
        key = f"{fact.kind}/{fact.wording}/{listener}"
        counts[key] = counts.get(key, 0) + 1
        return counts[key] - 1

    return tuple(
        replace(fact, nth=tuple(take(fact, each) for each in ([EVERYONE] if fact.is_public else fact.to)))
        for fact in facts
    )


class Transfer(Struct, frozen=True):
    """A change in what a seat owns: `POINTS`, or an item by its name."""

    seat: Seat
    asset: str
    amount: int
    reason: str


POINTS = "points"
