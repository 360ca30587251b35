"""Reading what the page has sent."""

from typing import TypeVar

from tgmafia.sandbox.botapi import Chat, Message, Person
from tgmafia.sandbox.web.stage import Stage
from tgmafia.sandbox.web.view import page_id

T = TypeVar("T", int, str)
Found = TypeVar("Found", Person, Chat, Message)


class BadInputError(Exception):
    """A request that the page would never make."""


class Form:
    """A request's fields, checked as they are read."""

    def __init__(self, stage: Stage, fields: object) -> None:
        if not isinstance(fields, dict):
            raise BadInputError("the body must be a JSON object")
        self._stage = stage
        self._fields = fields

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def field(self, name: str, kind: type[T]) -> T:
        value = self._fields.get(name)
        if not isinstance(value, kind) or isinstance(value, bool):
            raise BadInputError(f"{name} must be {'a whole number' if kind is int else 'a string'}")
        # JSON can spell half of a surrogate pair, which no app can send.
        if isinstance(value, str) and any("\ud800" <= character <= "\udfff" for character in value):
            raise BadInputError(f"{name} must be valid Unicode")
        return value

    def person(self) -> Person:
        return self._pick("person", self._stage.people)

    def chat(self) -> Chat:
        return self._pick("chat", self.person().chats)

    def message(self, name: str) -> Message:
        return self._pick(name, self.person().sees(self.chat(), media=True))

    def _pick(self, name: str, among: list[Found]) -> Found:
        wanted = self.field(name, int)
        for candidate in among:
            if (page_id(candidate) if isinstance(candidate, Message) else candidate.id) == wanted:
                return candidate
        raise BadInputError(f"{name} {wanted} is not known here")
