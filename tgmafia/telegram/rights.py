"""The admin rights that the bot asks for."""

from collections.abc import Iterable

from aiogram.types import ChatAdministratorRights

WANTED_RIGHTS = ("can_pin_messages", "can_delete_messages", "can_restrict_members")
"""In a group that plays."""


def add_to_group_link(username: str) -> str:
    rights = "+".join(right.removeprefix("can_") for right in WANTED_RIGHTS)
    return f"https://t.me/{username}?startgroup=welcome&admin={rights}"


def admin_rights(granted: Iterable[str]) -> ChatAdministratorRights:
    required = (name for name, field in ChatAdministratorRights.model_fields.items() if field.is_required())
    return ChatAdministratorRights.model_validate(dict.fromkeys(required, False) | dict.fromkeys(granted, True))
