"""The buttons of /schedule."""

from datetime import date
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from pydantic import Field


class PlanAct(StrEnum):
    COME = "come"
    STAY_AWAY = "away"
    SHOW = "show"
    OPEN_MENU = "open"
    MENU = "menu"
    ASK_RULES = "packs"
    RULES = "pack"
    WEEKLY = "weekly"
    ONCE = "once"
    SKIP = "skip"
    ASK_CANCEL = "sure"
    CANCEL = "cancel"
    DONE = "done"


class PlanTap(CallbackData, prefix="plan"):
    plan: str
    act: PlanAct
    number: int = 0
    """The code of some rules, a page of them, or the ordinal of the day that is to be skipped."""


class WhenTap(CallbackData, prefix="when"):
    """What has been chosen so far. The first part that is missing is asked for."""

    plan: str = ""
    """The one that is being moved, if any."""
    day: int | None = Field(default=None, ge=1, lt=date.max.toordinal() - 400)
    """Its ordinal."""
    hour: int | None = Field(default=None, ge=0, lt=24)
    minute: int | None = Field(default=None, ge=0, lt=60)
    is_weekly: bool | None = None
