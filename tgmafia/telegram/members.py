"""Reads a member's standing in a chat."""

from aiogram.enums import ChatMemberStatus
from aiogram.types import ChatMemberUnion


def is_present(member: ChatMemberUnion) -> bool:
    return member.status not in (ChatMemberStatus.LEFT, ChatMemberStatus.KICKED) and getattr(member, "is_member", True)


def is_admin(member: ChatMemberUnion) -> bool:
    return member.status in (ChatMemberStatus.CREATOR, ChatMemberStatus.ADMINISTRATOR)
