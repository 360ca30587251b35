"""Holds a phase while a player who may speak is still under a mute of ours."""

from contextlib import suppress

from tgmafia.features.silence import queries
from tgmafia.features.silence.rules import silence_at
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables
from tgmafia.hosting.timing import holds


async def hold_while_muted(change: Change) -> None:
    holds.set_hold(change, await _muted_until(change.runtime, change.table))


async def review_holds(tables: Tables, group: int) -> None:
    for table in tables.in_group(group):
        if table.is_running and await _muted_until(tables.runtime, table) != holds.held_until(table):
            with suppress(Denied):
                async with tables.change(table.id) as change:
                    await hold_while_muted(change)


async def _muted_until(runtime: BaseRuntime, table: Table) -> float:
    """When the last of our mutes on a living player who may speak runs out, or 0 if there is none."""
    ours = await queries.mutes_in(runtime.db, table.group)
    if not (ours and table.is_running):
        return 0
    quiet, now = silence_at(table, runtime.packs), runtime.clock.now()
    players = (table.humans.get(player.seat) for player in table.state.living if not player.removed)
    ends = (end for user in players if user and not quiet.reason(user) for end in ours.get(user, ()))
    return max((end for end in ends if end > now), default=0)
