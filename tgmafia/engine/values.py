"""The values that orders and facts are made of."""

from msgspec import Struct, field

Seat = int
"""A place at the table, counted from 1."""


class Number(Struct, frozen=True, tag="number"):
    """An amount, which is not to be read as a seat."""

    value: int = field(name="value")


class Text(Struct, frozen=True, tag="text"):
    """A player's own words, which are never looked up or read as markup."""

    value: str = field(name="value")


Value = Seat | str | Number | Text
"""An `int` is a seat. A `str` is a word of the pack: a role, a side, an action or a keyword."""

Args = tuple[Value, ...]
