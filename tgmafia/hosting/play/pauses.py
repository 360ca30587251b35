"""Pausing and extending. Each is announced."""

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import phases
from tgmafia.hosting.table import Pause
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import pace, schedule

# How far ahead /extend can push a deadline, in extensions.
_MOST_EXTENSIONS = 30


def pause(change: Change, by: str) -> None:
    table = change.table
    if table.paused:
        raise Denied("denied-paused")
    table.paused, table.paused_at = Pause.BY_HOST, change.now
    change.announce("notice-paused", by=by)
    schedule.show_times(change)


def resume(change: Change, by: str) -> None:
    table = change.table
    if not table.paused:
        raise Denied("denied-not-paused")
    was_faulty, table.paused = table.paused is Pause.FAULT, None
    change.announce("notice-resumed", by=by)
    schedule.make_up_for_pause(change)
    if was_faulty:
        schedule.make_up_for_delay(change)
        # A message that could not be worded was dropped.
        for seat in table.humans if table.is_running else ():
            if phases.has_private_move(change, seat):
                change.show_panel(seat)


def extend(change: Change, by: str) -> None:
    table = change.table
    seconds = change.scaled(pace.extension(table))
    if (table.deadline or 0) - change.now > seconds * _MOST_EXTENSIONS:
        raise Denied("denied-long-enough")
    if table.is_running:
        change.announce("notice-extended", by=by)
    schedule.postpone(change, seconds)
