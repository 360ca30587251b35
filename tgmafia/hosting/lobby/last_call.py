"""The warning before a lobby closes: its message is sent again, and says so."""

from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.table import Alarm, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import pace


def starts_at(table: Table, time_scale: float) -> float:
    return (table.deadline or 0) - pace.reminder_lead(pace.lobby_length(table)) * time_scale


async def follow_deadline(change: Change) -> None:
    """An observer, since a new pace, a setting, a pause, an outage and /extend all move the deadline."""
    table, before = change.table, change.before
    if table.in_lobby and (before is None or before.deadline != table.deadline):
        table.alarms.pop(Alarm.REMINDER, None)
        if (due := starts_at(table, change.scaled(1))) > change.now:
            table.alarms[Alarm.REMINDER] = due


def give(change: Change) -> None:
    if (change.table.deadline or 0) > change.now:
        change.show_lobby(rank=Rank.UPDATE, fresh=True)
