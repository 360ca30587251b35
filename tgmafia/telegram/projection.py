"""Cuts Telegram's JSON down to the fields that we read, and fills in what else aiogram's types demand."""

from collections.abc import Callable, Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from aiogram.types import ChatMember, InaccessibleMessage, Message, TelegramObject

from tgmafia.telegram.fields import FIELDS, TAPPED_MESSAGE

Projection = Callable[[Any], Any]


@cache
def projection(annotation: Any) -> Projection:
    """For a value of this type. It never raises: what has the wrong shape is left for validation to refuse."""
    options = list(_options(annotation))
    models = [option for option in options if _is_model(option)]
    if get_origin(options[0]) is list:
        of_item = projection(get_args(options[0])[0])
        return lambda value: [of_item(item) for item in value] if isinstance(value, list) else value
    if not models:
        return lambda value: value
    if InaccessibleMessage in models:
        return _of_fields(Message, TAPPED_MESSAGE)
    if issubclass(models[0], ChatMember):
        return _of_member(models)
    if models[0] in FIELDS:
        return _of_fields(models[0], FIELDS[models[0]])
    blank = _blank(models[0])
    return lambda _: blank


def _of_fields(model: type[TelegramObject], names: str) -> Projection:
    fields, read = model.model_fields, names.split()
    kinds: dict[str, Any] = {fields[name].alias or name: fields[name].annotation for name in read}
    # A right that an older server does not know of is one that nobody holds.
    filling = {
        field.alias or name: _blank(field.annotation)
        for name, field in fields.items()
        if field.is_required() and (name not in read or field.annotation is bool)
    }
    # Found at first use, since a message can hold a message.
    inner = cache(lambda key: projection(kinds[key]))

    def project(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return filling | {key: inner(key)(item) for key, item in value.items() if key in kinds and item is not None}

    return project


def _of_member(models: list[Any]) -> Projection:
    by_status = {model.model_fields["status"].default: _of_fields(model, FIELDS[model]) for model in models}

    def project(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        if known := by_status.get(str(value.get("status"))):
            return known(value)
        # With a status that is new to us he is there, is no admin, and has a standing that no mute may overwrite.
        return by_status["restricted"]({"is_member": True} | value | {"status": "restricted", "until_date": 0})

    return project


def _blank(annotation: Any) -> Any:
    """The least that passes for this type."""
    kind = next(_options(annotation))
    if _is_model(kind):
        # A literal has a default, but tells the members of a union apart.
        fields = kind.model_fields.items()
        required = (
            (name, each) for name, each in fields if each.is_required() or get_origin(each.annotation) is Literal
        )
        return {field.alias or name: _blank(field.annotation) for name, field in required}
    if get_origin(kind) is Literal:
        return get_args(kind)[0]
    return [] if get_origin(kind) is list else {bool: False, str: ""}.get(kind, 0)


def _options(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Annotated:
        yield from _options(get_args(annotation)[0])
    elif get_origin(annotation) in (Union, UnionType):
        for option in get_args(annotation):
            yield from _options(option)
    elif annotation is not NoneType:
        yield annotation


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, TelegramObject)
