"""What a game's buttons carry. It is public and can be forged, so every tap is checked afresh."""

from enum import StrEnum
from zlib import crc32

from aiogram.filters.callback_data import CallbackData
from msgspec import json

from tgmafia.engine import Order


class LobbyAct(StrEnum):
    PACK = "pack"
    PACE = "pace"
    LEAVE = "leave"
    BEGIN = "begin"
    MASTER = "master"


class LobbyTap(CallbackData, prefix="l"):
    game: str
    act: LobbyAct
    choice: str = ""


class BallotTap(CallbackData, prefix="b"):
    game: str
    turn: int
    action: str
    value: str = ""
    withdraws: bool = False


class HurryTap(CallbackData, prefix="c"):
    game: str
    turn: int


class PanelAct(StrEnum):
    MOVES = "m"
    BEGIN = "a"
    CHOOSE = "v"
    FINISH = "f"
    BACK = "b"
    CAPTION = "t"
    CONFIRM = "c"
    WITHDRAW = "w"
    CHANGE = "e"
    REMOVE = "x"
    USE_WORDS = "u"


class PanelTap(CallbackData, prefix="p"):
    game: str
    turn: int
    seat: int
    act: PanelAct
    action: str = ""
    position: int = 0
    value: str = ""


class DigestTap(CallbackData, prefix="d"):
    game: str
    digest: str


class FullRoleTap(CallbackData, prefix="f"):
    rules: str
    face: str
    language: str


class ShortcutTap(CallbackData, prefix="sc"):
    game: str
    turn: int
    shortcut: str


class RematchTap(CallbackData, prefix="again"):
    game: str


class MyPanelTap(CallbackData, prefix="me"):
    """It names no game or phase, so it can never be out of date."""


class AlliesTap(CallbackData, prefix="toallies"):
    """Sends the words that he was asked about to his allies."""

    game: str
    turn: int


def mark_of(order: Order) -> str:
    """How a button names one standing order, so that it cannot hit another that has taken its place."""
    return f"{crc32(json.encode((order.action, order.args))):x}"
