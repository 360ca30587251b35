"""Players cut a discussion short."""

from typing import Any

from msgspec import field

from tgmafia.engine import Pack, Refusal, Seat, has_ballot
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import phases
from tgmafia.hosting.table import PhaseAttachment, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity


class Hurried(PhaseAttachment, tag="hurried"):
    seats: tuple[Seat, ...] = field(name="seats", default=())
    """Who has asked to cut the present discussion short."""


def is_discussion(table: Table, pack: Pack[Any]) -> bool:
    phase = pack.phase(table.state.phase)
    return not (phase.secret or phase.brief or has_ballot(pack, phase.id))


def votes_to_hurry(table: Table) -> int:
    """A majority of the people who are still playing."""
    players = (table.state.player(seat) for seat in table.humans)
    return sum(player.alive and not player.removed for player in players) // 2 + 1


def hurry(change: Change, seat: Seat) -> None:
    """Ask to cut the discussion short."""
    table, player = change.table, change.game.player(seat)
    if not is_discussion(table, change.pack):
        raise Denied("denied-expired")
    if not player.alive or player.removed:
        raise Refusal("out")
    if table.paused:
        raise Denied("denied-paused")
    seats = tuple(sorted({*table.attachment(Hurried).seats, seat}))
    table.attach(Hurried(seats))
    activity.note_activity(change, seat, in_the_open=True)
    if len(seats) >= votes_to_hurry(table):
        phases.close_phase(change)


async def forget_vacated(change: Change) -> None:
    if change.vacated:
        seats = change.table.attachment(Hurried).seats
        change.table.attach(Hurried(tuple(seat for seat in seats if seat not in change.vacated)))
