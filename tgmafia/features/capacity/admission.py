"""Declines a game that the token could not serve on time. `python -m benchmarks.evening most` measures that load."""

from statistics import fmean

from tgmafia.features.capacity.closings import Closings, messages_at_close
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables
from tgmafia.hosting.timing import pace

# Messages and edits in an average phase on a busy token.
_IN_THE_GROUP, _FOR_A_PERSON = 3, 0.625
# A lobby has yet to fill, so its seats are kept for it.
_PEOPLE_EXPECTED = 10
# Admits the 165 games of ten that were measured to be on time. It is over 1, since edits that wait are merged.
_LOAD_PER_RATE = 1.135
_LONGEST_LIVE_GAME = _LONGEST_SPREAD = pace.HOUR


async def decline_when_full(tables: Tables, closings: Closings, change: Change) -> None:
    table, before, runtime = change.table, change.before, change.runtime
    # A table that is dealt again takes the place of one that is still open.
    is_new = before is None and tables.at(table.group, table.topic) is None
    has_new_pace = before is not None and before.pace is not table.pace
    if not (is_new or has_new_pace) or not (others := [other for other in tables if other.id != table.id]):
        return
    if table.pace is Pace.DAILY:
        # Any of the daily games may come to share an hour.
        messages = sum(messages_at_close(other) for other in others if other.pace is Pace.DAILY)
        if messages / closings.rate > _LONGEST_SPREAD:
            raise Denied("denied-full-house")
    elif is_new or table.pace is Pace.LIVE:
        load = sum(messages_a_second(runtime, each) for each in (*others, table))
        if table.pace is Pace.LIVE:
            # Only the closes that this game may live to see are in its way.
            load += closings.busiest_minute(change.now, change.now + change.scaled(_LONGEST_LIVE_GAME))
        if load > runtime.settings.rate_global * _LOAD_PER_RATE:
            raise Denied("denied-full-house" if is_new else "denied-full-house-live")


def messages_a_second(runtime: BaseRuntime, table: Table) -> float:
    """An estimate from public facts alone. A daily game has no steady load: it counts when it closes."""
    # A solo game is mostly idle, and its messages give way to those of groups.
    if table.pace is Pace.DAILY or table.is_solo:
        return 0
    people = max(len(table.humans), _PEOPLE_EXPECTED if table.in_lobby else 0)
    return (_IN_THE_GROUP + _FOR_A_PERSON * people) / (_average_phase(runtime, table) * runtime.settings.time_scale)


def _average_phase(runtime: BaseRuntime, table: Table) -> float:
    if table.pace is Pace.SLOW:
        return table.settings.slow_hours * pace.HOUR
    return fmean(pace.live_length(table, phase) for phase in table.pack_in(runtime.packs).phases)
