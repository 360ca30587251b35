"""Splits markup that one message cannot hold."""

import re
from collections.abc import Iterator

from tgmafia.texts import Html, plain

MAX_LENGTH = 4096
# Telegram drops formatting past the hundredth entity, and adds some of its own for commands and tags.
MAX_ENTITIES = 90

_OPENING_TAG = re.compile(r"<[a-z]")


def paginate(markup: str) -> list[str]:
    if len(markup) <= MAX_LENGTH // 2 and markup.count("</") <= MAX_ENTITIES:
        return [markup]
    pages: list[list[str]] = [[]]
    length = entities = 0
    for block in _blocks(markup):
        size, tags = len(plain(Html(block)).encode("utf-16-le")) // 2 + 1, block.count("</")
        if pages[-1] and (length + size > MAX_LENGTH or entities + tags > MAX_ENTITIES):
            pages.append([])
            length = entities = 0
        pages[-1].append(block)
        length, entities = length + size, entities + tags
    return [text for page in pages if (text := "\n".join(page).strip())]


def _blocks(markup: str) -> Iterator[str]:
    """Lines, with those that share a tag kept together."""
    block: list[str] = []
    depth = 0
    for line in markup.split("\n"):
        block.append(line)
        depth += len(_OPENING_TAG.findall(line)) - line.count("</")
        if depth <= 0:
            yield "\n".join(block)
            block = []
    if block:
        yield "\n".join(block)
