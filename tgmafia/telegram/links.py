"""Links into the private chat, and back to a group."""

import re

from aiogram import F
from aiogram.filters import CommandStart

JOIN = "j"
"""Begins the payload of a lobby's Join link."""


def start_link_filter(payload: re.Pattern[str]) -> CommandStart:
    """The handler gets the match as `link`."""
    return CommandStart(magic=F.args.regexp(payload).as_("link"))


def group_link(chat_id: int, topic: int | None, message_id: int) -> str | None:
    """It opens for members alone. A basic group has no links."""
    number = -chat_id - 10**12
    return "/".join(map(str, filter(None, ("https://t.me/c", number, topic, message_id)))) if number > 0 else None
