"""Who is told when a lobby opens."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tgmafia.features.next_game import queries
from tgmafia.features.next_game.queries import StandingCall
from tgmafia.hosting.lobby import calls, clashes, reserving
from tgmafia.hosting.outbox.items import OutboxItem, Rank
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables


class NextGameMessage(OutboxItem, frozen=True, tag="NextGamePost"):
    pass


class StandingCallMessage(OutboxItem, frozen=True, tag="standing_call"):
    pass


async def notify_the_waiting(tables: Tables, change: Change) -> None:
    table, db = change.table, change.runtime.db
    # A new deal after a roll call opens a lobby that closes in the same instant.
    if change.before is not None or (table.deadline or 0) <= change.now or reserving.is_reserved(table):
        return
    for user in await queries.waiting(db, table.group):
        queries.remove(change.transaction, table.group, user)
        if not _knows(change, user):
            calls.call(change, user, NextGameMessage(), Rank.REPLY)
    local = datetime.fromtimestamp(change.now, ZoneInfo(table.settings.time_zone))
    for call in await queries.standing_in(db, table.group):
        if is_welcome(call, local) and not _knows(change, call.user) and await _could_come(tables, change, call.user):
            queries.count_call(change.transaction, call, local.date())
            calls.call(change, call.user, StandingCallMessage(), Rank.REPLY)


def is_welcome(call: StandingCall, local: datetime) -> bool:
    is_quiet = (local.hour - call.quiet_from) % 24 < (call.quiet_until - call.quiet_from) % 24
    return not is_quiet and (call.day != str(local.date()) or call.calls < call.daily_cap)


def _knows(change: Change, user: int) -> bool:
    return user in change.called or change.table.is_hosted_by(user) or change.table.seat_of(user) is not None


async def _could_come(tables: Tables, change: Change, user: int) -> bool:
    return clashes.is_free(change, user, tables.of_user) and (await change.runtime.people.profile(user)).reachable
