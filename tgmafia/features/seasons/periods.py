"""Days, weeks and months by a group's own clock."""

from datetime import date, datetime, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from tgmafia.hosting.runtime import BaseRuntime


class Period(StrEnum):
    DAY = "day"
    """It has no ranking, and only counts each player's games."""
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"


RANKED = (Period.WEEK, Period.MONTH, Period.SEASON)


async def zone_of(runtime: BaseRuntime, group: int) -> ZoneInfo:
    return ZoneInfo((await runtime.groups.settings(group)).time_zone)


def day_at(moment: float, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def month_number(day: date) -> int:
    return day.year * 12 + day.month - 1


def first_day_of(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


def numbers(day: date, season: int) -> dict[Period, int]:
    """Which of each kind of period it is."""
    return {
        Period.DAY: day.toordinal(),
        Period.WEEK: monday_of(day).toordinal(),
        Period.MONTH: month_number(day),
        Period.SEASON: season,
    }
