"""What a game's buttons carry. It is public and can be forged, so every tap is checked afresh."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData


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


class RematchTap(CallbackData, prefix="again"):
    game: str
