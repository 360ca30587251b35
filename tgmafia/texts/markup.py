"""Telegram's HTML. A plain `str` is always text; only `Html` is markup."""

import re
from collections.abc import Iterable, Iterator
from html import unescape

from markupsafe import Markup, escape

_TAG = re.compile(r"<[^>]*>")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# A page ends only between quotations, so each must fit a message even if all its characters count twice in UTF-16.
_QUOTED_AT_ONCE = 2000

Html = Markup
"""Markup in which everything that came from a user is already escaped."""


def bold(text: str) -> Html:
    return Html(f"<b>{escape(text)}</b>")


def join(separator: str, parts: Iterable[str | None]) -> Html:
    """The parts that are not empty, joined."""
    # Markup's own `join` would first make a copy of every part.
    return Html(str.join(separator, [part if isinstance(part, Html) else escape(part) for part in parts if part]))


def lines(*parts: str | None) -> Html:
    return join("\n", parts)


def paragraphs(*parts: str | None) -> Html:
    return join("\n\n", parts)


def plain(markup: Html) -> str:
    """The text alone: for buttons, answers to taps and the terminal."""
    return unescape(_TAG.sub("", str(markup)))


def without_controls(text: str) -> str:
    """Drop what could reorder the line around this text, or that cannot be sent."""
    return _UNPRINTABLE.sub("", _DIRECTION_CONTROLS.sub("", text))


def quotation(text: str) -> Html:
    """A player's words, set apart. Telegram makes no link, mention or command inside `code`."""
    pieces = [piece for piece in _pieces(without_controls(text)) if piece.strip()]
    return lines(*(Html(f"<blockquote><code>{escape(piece)}</code></blockquote>") for piece in pieces))


def _pieces(text: str) -> Iterator[str]:
    """Cut after a line, or else after a word, if one ends in the second half of the piece."""
    while len(text) > _QUOTED_AT_ONCE:
        ends = (text.rfind(gap, _QUOTED_AT_ONCE // 2, _QUOTED_AT_ONCE) + 1 for gap in "\n ")
        end = next(filter(None, ends), _QUOTED_AT_ONCE)
        yield text[:end]
        text = text[end:]
    yield text
