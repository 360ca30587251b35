"""A message as plain data, before it is sent."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from aiogram.filters.callback_data import CallbackData
from msgspec import Struct, field

from tgmafia.hosting.posts import Post

Style = Literal["primary", "success", "danger"]


class Button(Struct, frozen=True, omit_defaults=True):
    text: str = field(name="text")
    callback_data: str | None = field(name="callback_data", default=None)
    url: str | None = field(name="url", default=None)
    style: Style | None = field(name="style", default=None)


Keyboard = list[list[Button]]


def button(text: str, data: CallbackData, style: Style | None = None) -> Button:
    return Button(text, data.pack(), style=style)


def in_rows(buttons: Sequence[Button], columns: int) -> Keyboard:
    return [list(buttons[first : first + columns]) for first in range(0, len(buttons), columns)]


def keyboard(*rows: Iterable[Button | None]) -> Keyboard:
    """These rows, without the buttons that are None or the rows that this leaves empty."""
    return [kept for row in rows if (kept := [each for each in row if each])]


class Outgoing(Post, frozen=True, tag="Outgoing"):
    """As a post, it is a message that is already worded, such as the reply to a command."""

    text: str = field(name="text")
    """In HTML. If it is too long for one message, it is sent as several."""
    keyboard: Keyboard = field(name="keyboard", default_factory=list)
    secret: bool = field(name="secret", default=False)
    """It cannot be forwarded or saved."""
    silent: bool = field(name="silent", default=False)
    pinned: bool = field(name="pinned", default=False)
    topic: int | None = field(name="topic", default=None)
    reply_to: int | None = field(name="reply_to", default=None)
    edits: int | None = field(name="edits", default=None)
    """The message that it takes the place of."""
    reply_keyboard: dict[str, Any] | None = field(name="reply_keyboard", default=None)
    """A `ReplyKeyboardMarkup` or `ReplyKeyboardRemove`, as JSON."""
