"""Administrators' rights and members' permissions, as sets of the Bot API's field names."""

from collections.abc import Iterable, Mapping
from typing import Any

ANONYMOUS = "is_anonymous"

ADMIN_RIGHTS = frozenset(
    {
        "can_change_info",
        "can_delete_messages",
        "can_delete_stories",
        "can_edit_stories",
        "can_invite_users",
        "can_manage_chat",
        "can_manage_tags",
        "can_manage_topics",
        "can_manage_video_chats",
        "can_pin_messages",
        "can_post_stories",
        "can_promote_members",
        "can_restrict_members",
        "can_send_welcome_messages",
    }
)

_MEDIA = frozenset(
    f"can_send_{kind}" for kind in ("audios", "documents", "photos", "videos", "video_notes", "voice_notes")
)

ALL_PERMISSIONS = _MEDIA | {
    "can_add_web_page_previews",
    "can_change_info",
    "can_edit_tag",
    "can_invite_users",
    "can_manage_topics",
    "can_pin_messages",
    "can_react_to_messages",
    "can_send_messages",
    "can_send_other_messages",
    "can_send_polls",
}

_FOLLOWS_WHEN_OMITTED = {
    "can_react_to_messages": "can_send_messages",
    "can_edit_tag": "can_pin_messages",
    "can_manage_topics": "can_pin_messages",
}


def granted(fields: Mapping[str, Any]) -> frozenset[str]:
    return frozenset(name for name, value in fields.items() if value is True)


def as_flags(held: Iterable[str], among: Iterable[str]) -> dict[str, bool]:
    return dict.fromkeys(sorted(among), False) | dict.fromkeys(held, True)


def read_permissions(fields: Mapping[str, Any], *, independent: bool) -> frozenset[str]:
    """What a `ChatPermissions` object really grants, once Telegram has filled in the implied fields."""
    held = set(granted(fields) & ALL_PERMISSIONS)
    held |= {name for name, leader in _FOLLOWS_WHEN_OMITTED.items() if name not in fields and leader in held}
    if not independent:
        if held & {"can_send_other_messages", "can_add_web_page_previews"}:
            held |= _MEDIA | {"can_send_messages"}
        if "can_send_polls" in held:
            held.add("can_send_messages")
    return frozenset(held)
