"""Start links."""

import re

from aiogram import F
from aiogram.filters import CommandStart

JOIN = "j"
"""Begins the payload of a lobby's Join link."""


def start_link_filter(payload: re.Pattern[str]) -> CommandStart:
    """The handler gets the match as `link`."""
    return CommandStart(magic=F.args.regexp(payload).as_("link"))
