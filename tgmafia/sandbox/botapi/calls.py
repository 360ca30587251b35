"""One Bot API call: its parameters and its outcome."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import unquote

from aiohttp.web import FileField

from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.files import Upload
from tgmafia.sandbox.botapi.messages import Json

T = TypeVar("T")

# A form carries these as they are, and everything else as JSON.
_TEXT_PARAMETERS = frozenset(
    {
        "callback_query_id",
        "caption",
        "description",
        "invite_link",
        "language_code",
        "name",
        "parse_mode",
        "secret_token",
        "short_description",
        "text",
        "title",
        "url",
    }
)
_TYPE_NAMES = {int: "an Integer", str: "a String", bool: "a Boolean", dict: "an Object", list: "an Array"}


@dataclass(slots=True)
class Call:
    method: str
    params: Json
    at: float
    status: int | None = None
    """None until the call has ended."""
    result: Any = None
    error: str | None = None
    fault: str | None = None
    ended: float | None = None
    """Like `at`, a time by the server's clock."""

    @property
    def ok(self) -> bool:
        return self.status == 200 and self.error is None

    @property
    def chat_id(self) -> object:
        return self.params.get("chat_id")

    def optional(self, name: str, kind: type[T]) -> T | None:
        return field_of(self.params, name, kind)

    def required(self, name: str, kind: type[T]) -> T:
        value = self.optional(name, kind)
        if value is None:
            raise bad_request(f"{name} is empty")
        return value

    def flag(self, name: str) -> bool:
        return self.params.get(name) in (True, "True")


def field_of(record: object, name: str, kind: type[T]) -> T | None:
    """A field of a JSON object that the bot sent, checked for its type."""
    if not isinstance(record, dict):
        raise bad_request(f'expected an Object with the field "{name}"')
    value = record.get(name)
    if value is None or isinstance(value, kind):
        return value
    raise bad_request(f'field "{name}" must be {_TYPE_NAMES[kind]}')


def decode_form(form: Mapping[str, object]) -> Json:
    return {name: _decode(name, value) for name, value in form.items()}


def _decode(name: str, value: object) -> object:
    if isinstance(value, FileField):
        with value.file:
            return Upload(unquote(value.filename), value.file.read())
    if name in _TEXT_PARAMETERS:
        return str(value)
    try:
        return json.loads(str(value))
    except ValueError:
        return str(value)
