"""Declines new games when those that are open already need most of the messages that one token may send."""

from functools import partial
from statistics import fmean

from tgmafia.hosting import pace
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.groups import Pace
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables import Tables
from tgmafia.hosting.venue import Venue
from tgmafia.telegram.services import Feature, Services

# Messages and edits in an average phase. docs/performance.md has the counts.
_IN_THE_GROUP, _FOR_A_PERSON = 3, 0.625
# A lobby has yet to fill, so its seats are kept for it.
_PEOPLE_EXPECTED = 10
# The rest is for lobbies, role cards and commands, and for phases that happen to open together.
_SHARE_FOR_GAMES = 0.75


def feature(services: Services) -> Feature:
    return Feature(observers=[partial(decline_when_full, services.tables)])


async def decline_when_full(tables: Tables, change: Change) -> None:
    table, before, venue = change.table, change.before, change.venue
    # A table that is dealt again takes the place of one that is still open.
    is_new = before is None and tables.at(table.group, table.topic) is None
    has_sped_up = before is not None and before.pace is not Pace.LIVE and table.pace is Pace.LIVE
    if not (is_new or has_sped_up):
        return
    others = sum(messages_a_second(venue, other) for other in tables if other.id != table.id)
    if others and others + messages_a_second(venue, table) > venue.settings.rate_global * _SHARE_FOR_GAMES:
        raise Denied("denied-full-house" if is_new else "denied-full-house-live")


def messages_a_second(venue: Venue, table: Table) -> float:
    """An estimate from public facts alone."""
    people = max(len(table.humans), _PEOPLE_EXPECTED if table.in_lobby else 0)
    return (_IN_THE_GROUP + _FOR_A_PERSON * people) / (_average_phase(venue, table) * venue.settings.time_scale)


def _average_phase(venue: Venue, table: Table) -> float:
    if table.pace is Pace.SLOW:
        return table.settings.slow_hours * pace.HOUR
    if table.pace is Pace.DAILY:
        return pace.DAY / len(table.settings.closing_hours)
    return fmean(pace.live_length(table, phase) for phase in venue.packs[table.pack].phases) + pace.sending_allowance(
        table
    )
