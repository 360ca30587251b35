"""The buttons of /next."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from pydantic import Field


class CancelNextTap(CallbackData, prefix="next"):
    group: int


class CallAct(StrEnum):
    ON = "on"
    OFF = "off"
    SHOW = "show"
    ASK_CAP = "caps"
    CAP = "cap"
    ASK_START = "from"
    ASK_END = "until"
    QUIET = "quiet"


class CallTap(CallbackData, prefix="call"):
    group: int = Field(gt=-(2**63), lt=0)
    act: CallAct
    first: int = Field(default=0, ge=0, lt=24)
    """The cap, or the hour at which the quiet begins."""
    second: int = Field(default=0, ge=0, lt=24)
    is_on_a_call: bool = False
