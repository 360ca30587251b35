"""What a step tells, and to whom."""

from typing import Literal

from msgspec import Struct, field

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

    @property
    def is_public(self) -> bool:
        return self.to == EVERYONE

    def is_private_for(self, seat: Seat) -> bool:
        return isinstance(self.to, tuple) and seat in self.to


class Transfer(Struct, frozen=True):
    """A change in what a seat owns: `POINTS`, or an item by its name."""

    seat: Seat
    asset: str
    amount: int
    reason: str


POINTS = "points"
