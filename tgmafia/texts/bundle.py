"""Fluent messages that are parsed one by one, when each is first asked for."""

import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.syntax.ast import Resource

# Only the first line of a message or a term can look like this.
_ENTRY = re.compile(r"^(?=(-?[a-zA-Z][\w-]*) *=)", re.MULTILINE | re.ASCII)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)", re.ASCII)


class Bundle:
    """Menus and typed commands want a few words of every language, and parsing all of one is slow."""

    def __init__(self, locale: str, contents: Iterable[str]) -> None:
        # Fluent is slow to import, and some commands need no text.
        from fluent.runtime import FluentBundle

        self._parsed = FluentBundle([locale], use_isolating=False)
        self._unparsed: dict[str, bytes] = {}
        for content in contents:
            _, *pieces = _ENTRY.split(content)
            # In a `str`, one emoji would make every letter take four bytes. The names are the same in each language.
            self._unparsed.update(zip(map(sys.intern, pieces[::2]), map(str.encode, pieces[1::2]), strict=True))

    def override(self, resource: "Resource") -> None:
        self._parse(list(self._unparsed))
        self._parsed.add_resource(resource, allow_overrides=True)

    def has_message(self, name: str) -> bool:
        if name in self._unparsed:
            self._parse([name])
        return self._parsed.has_message(name)

    def pattern(self, key: str) -> Any:
        """Of `message` or `message.attribute`, or None."""
        name, _, attribute = key.partition(".")
        if not self.has_message(name):
            return None
        message = self._parsed.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def format(self, pattern: Any, arguments: dict[str, Any]) -> tuple[str, list[Exception]]:
        text, errors = self._parsed.format_pattern(pattern, arguments)
        return str(text), errors

    def _parse(self, names: list[str]) -> None:
        """With all that they refer to."""
        from fluent.runtime import FluentResource

        entries: dict[str, str] = {}
        while names:
            if (name := names.pop()) not in entries and (entry := self._unparsed.get(name, b"").decode()):
                entries[name] = entry
                names += _REFERENCE.findall(entry)
        self._parsed.add_resource(FluentResource("\n".join(entries.values())))
        # Last, so that another thread finds each message in one place or the other.
        for name in entries:
            self._unparsed.pop(name, None)
