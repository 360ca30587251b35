"""The data of a solo game's buttons."""

from aiogram.filters.callback_data import CallbackData

from tgmafia.players import Level
from tgmafia.telegram.keyboards import Button, button
from tgmafia.texts import Words


class StartTap(CallbackData, prefix="solo"):
    rules: str = ""
    size: int = 0
    replaces: str = ""
    """The game that he has agreed to give up for it."""


class MenuTap(CallbackData, prefix="solom"):
    in_menu: bool = True
    has_setups: bool = False
    level: Level | None = None


class OnwardTap(CallbackData, prefix="solon"):
    game: str
    turn: int
    to_the_end: bool = False


def play_button(words: Words) -> Button:
    return button(words.plain("solo-button-play"), StartTap(), "success")


def menu_button(words: Words) -> Button:
    return button(words.plain("solo-button-menu"), MenuTap(in_menu=False))
