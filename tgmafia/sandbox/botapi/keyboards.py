"""Reading and checking the keyboards that the bot sends."""

import json
import re

from tgmafia.sandbox.botapi.calls import field_of
from tgmafia.sandbox.botapi.errors import bad_request, not_modelled
from tgmafia.sandbox.botapi.messages import Button, Json, Keyboard
from tgmafia.sandbox.botapi.rights import granted

# Telegram cuts a larger keyboard silently, or its apps do. Refusing one makes the loss visible.
MAX_IN_ROW = 8
MAX_BUTTONS = 100
MAX_BYTES = 10 * 1024
MAX_CALLBACK_BYTES = 64

_STYLES = (None, "danger", "success", "primary")
_URL = re.compile(r"tg://\S+|https?://[^\s/]+\.[^\s/]+(?:/\S*)?")
_INLINE_FIELDS = {"text", "style", "callback_data", "url", "disabled"}
_REPLY_FIELDS = {"text", "style", "request_chat"}


def inline_keyboard(markup: Json | None) -> Keyboard:
    keyboard = _read(field_of(markup or {}, "inline_keyboard", list) or [], _INLINE_FIELDS)
    for row in keyboard:
        for button in row:
            _check_inline(button)
    return keyboard


def reply_keyboard(markup: Json, *, private: bool) -> Keyboard:
    keyboard = _read(field_of(markup, "keyboard", list) or [], _REPLY_FIELDS)
    for request in (button.request_chat for row in keyboard for button in row if button.request_chat is not None):
        if not private:
            raise bad_request("chats can be requested in private chats only")
        if field_of(request, "request_id", int) is None:
            raise bad_request("can't parse keyboard button: Can't find field \"request_id\"")
        for_bot = granted(field_of(request, "bot_administrator_rights", dict) or {})
        if not for_bot <= granted(field_of(request, "user_administrator_rights", dict) or {}):
            raise bad_request("USER_RIGHTS_MISSING")
    return keyboard


def _read(rows: list[object], known: set[str]) -> Keyboard:
    keyboard = []
    for row in rows:
        if not isinstance(row, list):
            raise bad_request("a keyboard must be an Array of Arrays")
        if row:
            keyboard.append(tuple(_button(fields, known) for fields in row))
    size = len(json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode())
    if size > MAX_BYTES or sum(map(len, keyboard)) > MAX_BUTTONS or any(len(row) > MAX_IN_ROW for row in keyboard):
        raise bad_request("reply markup is too long")
    return tuple(keyboard)


def _button(sent: Json | str, known: set[str]) -> Button:
    fields = {"text": sent} if isinstance(sent, str) else sent
    button = Button(
        text=field_of(fields, "text", str) or "",
        callback_data=field_of(fields, "callback_data", str),
        url=field_of(fields, "url", str),
        style=field_of(fields, "style", str),
        disabled=field_of(fields, "disabled", dict),
        request_chat=field_of(fields, "request_chat", dict),
    )
    if unknown := sorted(fields.keys() - known):
        raise not_modelled(f"a button with {unknown[0]}")
    if not button.text:
        raise bad_request("can't parse keyboard button: Button text must be non-empty")
    if button.style not in _STYLES:
        raise bad_request("can't parse keyboard button: Invalid button style specified")
    return button


def _check_inline(button: Button) -> None:
    if button.url is not None:
        if not _URL.fullmatch(button.url):
            raise bad_request(f"inline keyboard button URL '{button.url}' is invalid: Wrong HTTP URL")
    elif button.callback_data is not None:
        if not 1 <= len(button.callback_data.encode()) <= MAX_CALLBACK_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
    elif button.disabled is None:
        raise bad_request("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
