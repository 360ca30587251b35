"""Declines new games when those that are open already need most of the messages that one token may send."""

from functools import partial
from statistics import fmean

from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables
from tgmafia.hosting.timing import pace
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime

# Messages and edits in an average phase. docs/performance.md has the counts.
_IN_THE_GROUP, _FOR_A_PERSON = 3, 0.625
# A lobby has yet to fill, so its seats are kept for it.
_PEOPLE_EXPECTED = 10
# The rest is for lobbies, role cards and commands, and for phases that happen to open together.
_SHARE_FOR_GAMES = 0.75


def feature(runtime: Runtime) -> Feature:
    return Feature(observers=[partial(decline_when_full, runtime.tables)])


async def decline_when_full(tables: Tables, change: Change) -> None:
    table, before, runtime = change.table, change.before, change.runtime
    # A table that is dealt again takes the place of one that is still open.
    is_new = before is None and tables.at(table.group, table.topic) is None
    has_sped_up = before is not None and before.pace is not Pace.LIVE and table.pace is Pace.LIVE
    if not (is_new or has_sped_up):
        return
    others = sum(messages_a_second(runtime, other) for other in tables if other.id != table.id)
    if others and others + messages_a_second(runtime, table) > runtime.settings.rate_global * _SHARE_FOR_GAMES:
        raise Denied("denied-full-house" if is_new else "denied-full-house-live")


def messages_a_second(runtime: BaseRuntime, table: Table) -> float:
    """An estimate from public facts alone."""
    people = max(len(table.humans), _PEOPLE_EXPECTED if table.in_lobby else 0)
    return (_IN_THE_GROUP + _FOR_A_PERSON * people) / (_average_phase(runtime, table) * runtime.settings.time_scale)


def _average_phase(runtime: BaseRuntime, table: Table) -> float:
    if table.pace is Pace.SLOW:
        return table.settings.slow_hours * pace.HOUR
    if table.pace is Pace.DAILY:
        return pace.DAY / len(table.settings.closing_hours)
    return fmean(pace.live_length(table, phase) for phase in runtime.packs[table.pack].phases) + pace.sending_allowance(
        table
    )
