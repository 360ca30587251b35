"""What an older Bot API server does not know."""

from dataclasses import replace
from typing import Any

from tgmafia.sandbox.botapi.calls import Call

Version = tuple[int, int]

OLDEST: Version = (9, 5)
LATEST: Version = (10, 5)
EPHEMERAL_SINCE: Version = (10, 2)

_EPHEMERAL_METHODS = frozenset(
    {"deleteEphemeralMessage", "editEphemeralMessageReplyMarkup", "editEphemeralMessageText"}
)
# Parameters and fields, at any depth and in either direction.
_NAMES_SINCE = {
    "can_manage_bots": (9, 6),
    "can_react_to_messages": (10, 0),
    "supports_guest_queries": (10, 0),
    "rich_message": (10, 1),
    "supports_join_request_queries": (10, 1),
    "ephemeral_message_id": EPHEMERAL_SINCE,
    "is_ephemeral": EPHEMERAL_SINCE,
    "receiver_user_id": EPHEMERAL_SINCE,
    "can_send_welcome_messages": (10, 3),
    "disabled": (10, 3),
    "ephemeral_message_parameters": (10, 3),
}
_KNOWS_ALL = max(_NAMES_SINCE.values())


def has_method(version: Version, method: str) -> bool:
    return version >= EPHEMERAL_SINCE or method not in _EPHEMERAL_METHODS


def understood(version: Version, call: Call) -> Call:
    """A server ignores a parameter that it does not know, and says nothing."""
    return call if version >= _KNOWS_ALL else replace(call, params=without_newer(version, call.params))


def without_newer(version: Version, value: Any) -> Any:
    if version >= _KNOWS_ALL:
        return value
    if isinstance(value, dict):
        known = (name for name in value if version >= _NAMES_SINCE.get(name, OLDEST))
        return {name: without_newer(version, value[name]) for name in known}
    return [without_newer(version, item) for item in value] if isinstance(value, list) else value
