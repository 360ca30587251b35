"""What the admins' buttons carry."""

from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from tgmafia.features.moderation.queries import KEPT_FOR_A_GROUP
from tgmafia.features.moderation.sanctions import Measure
from tgmafia.hosting.timing.pace import DAY

LONGEST_IGNORE = 30 * DAY


class PlayerTap(CallbackData, prefix="mod"):
    """With no user it shows the list of players, and with no measure, the choice of one."""

    game: str
    user: int | None = None
    measure: Measure | None = None
    seconds: Annotated[int, Field(ge=0, le=LONGEST_IGNORE)] = 0


class LogTap(CallbackData, prefix="modlog"):
    skip: Annotated[int, Field(ge=0, le=2 * KEPT_FOR_A_GROUP)] = 0


class UndoTap(CallbackData, prefix="modundo"):
    sanction: str
