"""Keeps a phase open while some of its players cannot take part through the bot's own doing."""

from msgspec import field

from tgmafia.hosting.table import Alarm, PhaseAttachment, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import pace
from tgmafia.hosting.timing.schedule import make_up_for_delay


class Hold(PhaseAttachment, tag="hold"):
    since: float = field(name="since", default=0.0)
    until: float = field(name="until", default=0.0)
    """When the cause passes by itself, so that no phase is held for ever. 0 if there is no hold."""


def held_until(table: Table) -> float:
    return table.attachment(Hold).until


def set_hold(change: Change, until: float) -> None:
    """0 ends the hold. After more than a moment, that gives everyone the full time from now."""
    table, hold = change.table, change.table.attachment(Hold)
    table.attach(Hold(hold.since or change.now, until) if until else Hold())
    harmless = change.scaled(pace.sending_allowance(table)) + pace.harmless_delay(change.scaled(1))
    if hold.until and not until and change.now - hold.since > harmless:
        make_up_for_delay(change)


def extend_if_held(change: Change) -> None:
    """Comes before the alarms, so that the deadline shown is never one that has passed."""
    table = change.table
    is_due = any(table.alarms.get(alarm, float("inf")) <= change.now for alarm in (Alarm.MARK, Alarm.DEADLINE))
    if is_due and (until := held_until(table)):
        make_up_for_delay(change)
        if until <= change.now:
            table.attach(Hold())
