"""A planned game, and when each of its steps is due."""

from datetime import datetime, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from tgmafia.hosting.timing.pace import DAY, HOUR, MINUTE

MOST_PLANS, MOST_DAYS_AHEAD = 10, 366
REMINDER_LEAD = 15 * MINUTE
# How late a lobby may still open: after an outage, and behind another game.
LATEST, LONGEST_WAIT = 30 * MINUTE, HOUR
WEEK = timedelta(days=7)


class Step(StrEnum):
    ANNOUNCE = "announce"
    """The card comes to the end of the chat again, a day ahead."""
    REMIND = "remind"
    OPEN = "open"
    WAIT = "wait"
    """Its time has come, and something is in the way."""


class Plan(Struct, frozen=True):
    """The fields are the columns of `plans`."""

    id: str
    group: int
    topic: int | None
    title: str
    language: str
    host_id: int | None
    host_name: str
    rules: str
    starts: datetime
    """By the wall clock, with no zone, so that a week later is the same hour whatever daylight saving does."""
    zone: str
    has_own_zone: bool = False
    """It was typed with one, and does not follow the group's."""
    is_weekly: bool = False
    step: Step = Step.OPEN
    due_at: float = 0.0

    @property
    def starts_at(self) -> float:
        """An hour that the clocks skip is taken as the one after it, and one that they repeat as its first."""
        return self.starts.replace(tzinfo=ZoneInfo(self.zone)).timestamp()

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.starts_at, ZoneInfo(self.zone))


def wall_clock(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).replace(tzinfo=None, fold=0)


def with_first_step(plan: Plan, now: float) -> Plan:
    left = plan.starts_at - now
    if left > 2 * DAY:
        return replace(plan, step=Step.ANNOUNCE, due_at=plan.starts_at - DAY)
    return replace(
        plan, step=Step.REMIND, due_at=plan.starts_at - (REMINDER_LEAD if left > REMINDER_LEAD else left / 2)
    )


def next_week(plan: Plan, now: float) -> Plan:
    """Any weeks that have gone by meanwhile are passed over."""
    plan = replace(plan, starts=plan.starts + WEEK)
    while plan.starts_at <= now:
        plan = replace(plan, starts=plan.starts + WEEK)
    return with_first_step(plan, now)


def in_zone(plan: Plan, zone: str, now: float) -> Plan:
    """At the same hour of another clock. A single game for which that hour has passed keeps its moment."""
    moved = replace(plan, zone=zone)
    if moved.starts_at > now:
        return with_first_step(moved, now)
    return next_week(moved, now) if plan.is_weekly else replace(moved, starts=wall_clock(plan.starts_at, zone))
