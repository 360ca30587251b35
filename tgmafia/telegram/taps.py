"""What a game's buttons carry. It is public and can be forged, so every tap is checked afresh."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Number, Value, whole_number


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


class RulesTap(CallbackData, prefix="r"):
    rules: str
    role: str = ""


class RematchTap(CallbackData, prefix="again"):
    game: str


JOIN, SUBSTITUTE = "j", "s"
"""The first letter of a start link's payload."""


def pack_value(value: Value) -> str:
    if isinstance(value, Number):
        return f"={value.value}"
    return f"#{value}" if isinstance(value, int) else str(value)


def unpack_value(packed: str) -> Value:
    number = whole_number(packed[1:])
    if number is None or packed[0] not in "#=":
        return packed
    return number if packed[0] == "#" else Number(number)
