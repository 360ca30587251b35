"""What the buttons and links of themes carry."""

from enum import StrEnum
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

EDIT_LINK, SHARED_LINK = "theme-", "theme_"
"""They begin the start payloads that open a group's theme in private, and a shared one."""


class Act(StrEnum):
    MENU = "m"
    PRESET = "p"
    OFF = "x"
    UNDO = "u"
    SHARE = "s"
    PACKS = "k"
    NAMES = "N"
    NAME = "n"
    RESET_NAME = "r"
    LINES = "L"
    OCCASION = "l"
    DROP_LINE = "d"
    PICTURES = "P"
    SCENE = "c"
    SHOW_PICTURE = "v"
    DROP_PICTURE = "e"
    OFFER = "O"
    PLACE = "o"


class ThemeTap(CallbackData, prefix="th"):
    group: int
    act: Act
    rules: str = ""
    """The pack whose roles and victories are listed. With none, the group's usual one."""
    item: Annotated[str, Field(pattern=r"^[A-Za-z0-9]{0,15}$")] = ""
    place: int = 0
    """In a list of roles or scenes, whose own ids may be too long for a button."""


class PreviewTap(CallbackData, prefix="thp"):
    """Shows a picture of a shared theme."""

    token: str
    place: int
