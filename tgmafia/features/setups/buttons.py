"""What the buttons of house setups carry."""

from enum import StrEnum
from hashlib import blake2b

from aiogram.filters.callback_data import CallbackData

OPEN_SETUPS = "setup"
"""Begins the start payload that opens a group's setups in private."""
SHARE = "share"
"""Begins that of a shared setup."""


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
    SHARE = "h"
    START = "t"
    RESUME = "c"
    BRING_BACK = "k"


class BuilderTap(CallbackData, prefix="su"):
    group: int
    act: Act
    choice: str = ""
    """A pack, a role, a setup's id, a page, a draft's token, or `PACK/STOCK_SETUP/SIZE`."""


class SetupTap(CallbackData, prefix="sul"):
    """Picks a setup in the lobby."""

    game: str
    setup: str


class StockTap(CallbackData, prefix="sus"):
    """Picks a stock setup in the lobby."""

    game: str
    setup: str


class MoreSetupsTap(CallbackData, prefix="sum"):
    game: str
    page: int | None
    """None folds the list."""


class AdoptTap(CallbackData, prefix="sua"):
    """Adds a shared setup to a group."""

    group: int
    code: str


class Step(StrEnum):
    HOME = "home"
    SIDE = "side"
    ROLE = "role"
    MORE = "more"
    FEWER = "less"
    EVERYWHERE = "all"
    NOWHERE = "none"
    IN_PLACE = "swap"
    SEAT = "seat"
    CASTS = "casts"
    COPY_CAST = "cast+"
    DROP_CAST = "cast-"
    ONLY_CAST = "cast1"
    OPTIONS = "opts"
    OPTION = "opt"
    SET_OPTION = "opt="
    OWN_ROLES = "own"
    EDIT = "edit"
    COPY_ROLE = "copy"
    ASK_TO_DELETE = "del?"
    DELETE_ROLE = "del"
    SIDES = "sides"
    SET_SIDE = "side="
    NAME = "name"
    SET_NAME = "name="
    ICON = "icon"
    SET_ICON = "icon="
    ABILITIES = "abs"
    ABILITY = "ab"
    ADD_ABILITY = "ab+"
    DROP_ABILITY = "ab-"
    LIMIT = "lim"
    SET_LIMIT = "lim="
    TRAITS = "trs"
    TRAIT = "tr"
    SET_TRAIT = "tr="
    BALANCE = "bal"
    FILE = "file"
    SHARE = "share"
    SAVE = "save"
    SAVE_AS_OFFERED = "save="


class DesignTap(CallbackData, prefix="sd"):
    edition: int
    step: Step
    cast: int = 0
    role: str = ""
    """Its token."""
    part: str = ""
    """A side, an ability or a language."""
    setting: str = ""
    """A limit, a trait or an option."""
    value: str = ""
    page: int = 0


def role_token(role: str) -> str:
    """An own role's id may be too long for a button."""
    return blake2b(role.encode(), digest_size=4).hexdigest()
