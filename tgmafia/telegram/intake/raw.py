"""Reading an update that is not decoded yet."""

from typing import Any

from tgmafia.telegram.runtime import RawUpdate

RawMessage = dict[str, Any]


def group_message(raw: RawUpdate) -> RawMessage | None:
    """A new one, or one that was edited."""
    message: RawMessage | None = raw.get("message") or raw.get("edited_message")
    return message if message and message["chat"]["type"] != "private" else None


def is_command(message: RawMessage) -> bool:
    return bool(message.get("text", "").startswith("/"))
