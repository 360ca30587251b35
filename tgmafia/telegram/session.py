"""One call to the Bot API, and what is made of its reply."""

import json
from functools import cache
from http import HTTPStatus
from typing import Any, TypeVar

import msgspec
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.exceptions import ClientDecodeError, TelegramBadRequest, TelegramEntityTooLarge
from aiogram.methods import Response, TelegramMethod
from aiogram.types import InputFile
from aiohttp import BytesPayload
from pydantic import ValidationError
from yarl import URL

from tgmafia.telegram.projection import projection

T = TypeVar("T")


class PlainData(dict[str, Any]):
    """A parameter that is JSON as it stands, so that nothing in it needs looking at."""


class UnreadableResult(TelegramBadRequest):
    """The call went through, and would be answered in the same way again."""


class Session(AiohttpSession):
    def build_form_data(self, bot: Bot, method: TelegramMethod[T]) -> Any:
        """aiogram's own dumps every field of the method, and sets up a multipart writer even when there is no file."""
        files: dict[str, InputFile] = {}
        given = ((name, self.prepare_value(value, bot, files)) for name, value in method if value is not None)
        fields = {name: value for name, value in given if value}
        return super().build_form_data(bot, method) if files else form_body(fields)

    def prepare_value(self, value: Any, bot: Bot, files: dict[str, Any], _dumps_json: bool = True) -> Any:
        if isinstance(value, PlainData):
            return msgspec.json.encode(value).decode()
        return super().prepare_value(value, bot, files, _dumps_json)

    def check_response(self, bot: Bot, method: TelegramMethod[T], status_code: int, content: str) -> Response[T]:
        """A `ClientDecodeError` means that it was not the Bot API that answered, but a proxy, say."""
        if status_code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            raise TelegramEntityTooLarge(method, "Request Entity Too Large")
        try:
            reply = json.loads(content)
            is_ok = reply["ok"]
        except (ValueError, TypeError, KeyError) as error:
            raise ClientDecodeError("Not a reply of the Bot API", error, content) from error
        if not is_ok:
            return super().check_response(bot, method, status_code, json.dumps(_refusal(reply)))
        returning: Any = method.__returning__
        try:
            result = projection(returning)(reply.get("result"))
            return _reply_model(returning).model_validate({"ok": True, "result": result}, context={"bot": bot})
        except ValidationError as error:
            raise UnreadableResult(method, f"the result of {method.__api_method__} cannot be read") from error


def form_body(fields: dict[str, str]) -> BytesPayload:
    encoded = URL.build(query=fields).raw_query_string
    return BytesPayload(encoded.encode(), content_type="application/x-www-form-urlencoded")


@cache
def _reply_model(returning: Any) -> type[Response[Any]]:
    """pydantic holds these classes weakly, and would build each anew, in some 10 ms, after a garbage collection."""
    return Response[returning]


def _refusal(reply: dict[str, Any]) -> dict[str, object]:
    given = parameters if isinstance(parameters := reply.get("parameters"), dict) else {}
    numbers = {
        name: int(given[name])
        for name in ("retry_after", "migrate_to_chat_id")
        if isinstance(given.get(name), int | float)
    }
    return {"ok": False, "description": str(reply.get("description", "")), "parameters": numbers}
