"""Reading an update that is not decoded yet."""

from typing import Any

from tgmafia.hosting.table import Table
from tgmafia.telegram.runtime import RawUpdate, Runtime

RawMessage = dict[str, Any]


def group_message(raw: RawUpdate) -> RawMessage | None:
    """A new one, or one that was edited."""
    message: RawMessage | None = raw.get("message") or raw.get("edited_message")
    return message if message and message["chat"]["type"] != "private" else None


def is_command(message: RawMessage) -> bool:
    return bool(message.get("text", "").startswith("/"))


def topic_of(message: RawMessage) -> int | None:
    return message.get("message_thread_id") if message.get("is_topic_message") else None


def table_of(runtime: Runtime, message: RawMessage) -> Table | None:
    """The one in the message's chat and topic."""
    return runtime.tables.at(runtime.groups.id_of(message["chat"]["id"]), topic_of(message))
