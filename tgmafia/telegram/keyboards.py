"""Inline keyboards as plain data."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Literal, TypeVar
from unicodedata import east_asian_width

from aiogram.filters.callback_data import CallbackData
from msgspec import Struct, field
from msgspec.structs import replace

from tgmafia.engine import Number, Value, whole_number
from tgmafia.texts import Html, shorten

# Characters that fit on a button.
_ONE_COLUMN, _TWO_COLUMNS = 32, 16
# Wide letters that are sure to fit on half a row. In a group the avatar takes the room of one.
_HALF_ROW = 13

Style = Literal["primary", "success", "danger"]
T = TypeVar("T")


class Button(Struct, frozen=True, omit_defaults=True):
    text: str = field(name="text")
    callback_data: str | None = field(name="callback_data", default=None)
    url: str | None = field(name="url", default=None)
    style: Style | None = field(name="style", default=None)


Keyboard = list[list[Button]]
Screen = tuple[Html, Keyboard]


def button(text: str, data: CallbackData, style: Style | None = None) -> Button:
    return Button(text, data.pack(), style=style)


def ticked(label: str, is_chosen: bool) -> str:
    return f"✓ {label}" if is_chosen else label


def in_rows(buttons: Sequence[Button], columns: int) -> Keyboard:
    return [list(buttons[first : first + columns]) for first in range(0, len(buttons), columns)]


def fitted_rows(buttons: Sequence[Button], *, in_group: bool = False) -> Keyboard:
    """Two to a row, but a label that a phone 320 px wide would cut has a row to itself."""
    room = _HALF_ROW - in_group
    rows: Keyboard = []
    half_full: list[Button] = []
    for each in buttons:
        # An emoji is as wide as two letters.
        if len(each.text) + sum(east_asian_width(sign) == "W" for sign in each.text) > room:
            rows.append([each])
        elif len(half_full) == 1:
            half_full.append(each)
        else:
            rows.append(half_full := [each])
    return rows


def keyboard(*rows: Iterable[Button | None]) -> Keyboard:
    """These rows, without the buttons that are None or the rows that this leaves empty."""
    return [kept for row in rows if (kept := [each for each in row if each])]


def paged(
    items: Sequence[T], page: int, size: int, turn: Callable[[int], CallbackData]
) -> tuple[Sequence[T], list[Button]]:
    """One page of the items, and the row that leads round the others, which is empty if there are none."""
    pages = max(ceil(len(items) / size), 1)
    page %= pages
    ways = {"‹": page - 1, f"{page + 1} / {pages}": page, "›": page + 1} if pages > 1 else {}
    return items[page * size :][:size], [button(label, turn(to % pages)) for label, to in ways.items()]


def pack_value(value: Value) -> str:
    if isinstance(value, Number):
        return f"={value.value}"
    return f"#{value}" if isinstance(value, int) else str(value)


def unpack_value(packed: str) -> Value:
    number = whole_number(packed[1:])
    if number is None or packed[0] not in "#=":
        return packed
    return number if packed[0] == "#" else Number(number)


def choice_rows(buttons: Sequence[Button]) -> Keyboard:
    """As many columns as a phone 320 px wide has room for. Labels are cut only where one column would be too long."""
    longest, count = max((len(each.text) for each in buttons), default=0), len(buttons)
    if longest <= 3:
        return in_rows(buttons, 6 if count > 4 else 4)
    columns = 3 if longest <= 9 and count > 12 else 1 if longest > _TWO_COLUMNS and count <= 10 else 2
    width = _ONE_COLUMN if columns == 1 else _TWO_COLUMNS
    return in_rows([replace(each, text=shorten(each.text, width)) for each in buttons], columns)
