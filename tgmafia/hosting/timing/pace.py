"""How long things last at each pace. Lengths here are before the operator's time scale."""

from typing import Any

from tgmafia.engine import Pack, Phase
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.table import Table
from tgmafia.hosting.timing import daily

MINUTE, HOUR, DAY = 60, 3600, 86400
SOLO_PATIENCE = 7 * DAY
"""How long a solo game waits for its player. No time scale applies."""


def lobby_length(table: Table) -> float:
    return table.settings.lobby_seconds if table.pace is Pace.LIVE else table.settings.lobby_days * DAY


def extension(table: Table) -> float:
    """What one /extend adds."""
    if table.pace is Pace.LIVE:
        return MINUTE
    return DAY if table.in_lobby else HOUR


def longest_pause(table: Table, *, by_host: bool) -> int:
    """No time scale applies. A game that cannot go on waits longer, since an operator may yet save it."""
    if table.pace is Pace.LIVE:
        return 2 * HOUR if by_host else 3 * DAY
    return 7 * DAY if by_host else 14 * DAY


def sending_allowance(table: Table) -> float:
    """Time for the prompts to go out. It depends on the number of seats alone, so that it tells nothing."""
    return 2 + len(table.occupants) / 5


def harmless_delay(time_scale: float) -> float:
    """Real seconds by which the bot may be late and owe nobody time. In a fast game, three are a whole phase."""
    return min(3, 30 * time_scale)


def live_length(table: Table, phase: Phase) -> int:
    return table.settings.phase_seconds.get(table.pack, {}).get(phase.id, phase.seconds)


def phase_length(table: Table, pack: Pack[Any], phase: Phase, now: float) -> float:
    if table.pace is Pace.LIVE:
        return live_length(table, phase) + sending_allowance(table)
    if table.pace is Pace.SLOW:
        return HOUR if daily.is_interlude(phase) else table.settings.slow_hours * HOUR
    return daily.closing(table, pack, phase, now) - now


def fair_time(table: Table, phase: Phase | None) -> float:
    """The least that players must have left after the bot has kept them waiting."""
    if table.pace is not Pace.LIVE:
        return 30 * MINUTE
    return live_length(table, phase) + sending_allowance(table) if phase else MINUTE


def reminder_lead(length: float) -> float:
    return min(length / 4, HOUR)
