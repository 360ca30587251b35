"""What the buttons of /achievements carry."""

from enum import StrEnum
from zlib import crc32

from aiogram.filters.callback_data import CallbackData

from tgmafia.features.achievements.catalogue import COMMON, Key
from tgmafia.telegram.keyboards import Button, button
from tgmafia.texts import Words


class Page(StrEnum):
    ALL = "all"
    PACK = "pack"
    TITLES = "titles"


class AchievementsTap(CallbackData, prefix="ach"):
    group: int
    user: int
    page: Page = Page.ALL
    rules: str = COMMON


class TitleTap(CallbackData, prefix="title"):
    group: int
    user: int
    code: int = 0
    """A checksum, since a pack's name and an id would not fit. 0 takes the title off."""


def buttons_for(words: Words, user: int, group: int) -> list[Button]:
    """They lead here from another message."""
    return [
        button(words.plain("button-achievements"), AchievementsTap(group=group, user=user)),
        button(words.plain("button-titles"), AchievementsTap(group=group, user=user, page=Page.TITLES)),
    ]


def title_code(key: Key) -> int:
    return crc32("/".join(key).encode())
