"""A message as plain data, before it is sent."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from aiogram.filters.callback_data import CallbackData
from msgspec import Struct, field

from tgmafia.hosting.posts import Post

Style = Literal["primary", "success", "danger"]


class Button(Struct, frozen=True, omit_defaults=True):
    text: str
    callback_data: str | None = None
    url: str | None = None
    style: Style | None = None


Keyboard = list[list[Button]]


def button(text: str, data: CallbackData, style: Style | None = None) -> Button:
    return Button(text, data.pack(), style=style)


def in_rows(buttons: Sequence[Button], columns: int) -> Keyboard:
    return [list(buttons[first : first + columns]) for first in range(0, len(buttons), columns)]


def keyboard(*rows: Iterable[Button | None]) -> Keyboard:
    """These rows, without the buttons that are None or the rows that this leaves empty."""
    return [kept for row in rows if (kept := [each for each in row if each])]


class Outgoing(Post, frozen=True):
    """As a post, it is a message that is already worded, such as the reply to a command."""

    text: str
    """In HTML. If it is too long for one message, it is sent as several."""
    keyboard: Keyboard = field(default_factory=list)
    secret: bool = False
    """It cannot be forwarded or saved."""
    silent: bool = False
    pinned: bool = False
    topic: int | None = None
    reply_to: int | None = None
    edits: int | None = None
    """The message that it takes the place of."""
    reply_keyboard: dict[str, Any] | None = None
    """A `ReplyKeyboardMarkup` or `ReplyKeyboardRemove`, as JSON."""
