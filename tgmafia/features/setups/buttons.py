"""What the buttons of house setups carry."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

OPEN_SETUPS = "setup"
"""Begins the start payload that opens a group's setups in private."""


class Act(StrEnum):
    LIST = "s"
    NEW = "n"
    OPEN = "o"
    ASK_TO_DELETE = "q"
    DELETE = "d"
    ADD = "a"
    REMOVE = "r"
    BALANCE = "b"
    SAVE = "v"


class BuilderTap(CallbackData, prefix="su"):
    group: int
    act: Act
    choice: str = ""
    """A pack, a role or a setup's id."""


class SetupTap(CallbackData, prefix="sul"):
    """Picks a setup in the lobby."""

    game: str
    setup: str
