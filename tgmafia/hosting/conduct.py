"""The host's tools. Each use is announced, and none shows a host with a seat anything."""

from typing import Any

from tgmafia.engine import Pack, Refusal, Seat, has_ballot
from tgmafia.hosting import idling, pace, phases, schedule
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Occupant, Pause, Table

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


def close_by_hand(change: Change, user: int, by: str) -> None:
    table = change.table
    if change.pack.phase(change.game.phase).secret and user in table.insiders and user != table.master:
        raise Denied("denied-secret-phase")
    if table.paused:
        raise Denied("denied-paused")
    change.announce("notice-closed", by=by)
    phases.close_phase(change)


def hand_over(change: Change, host: Occupant, by: str) -> None:
    table = change.table
    if table.has_master and not table.in_lobby:
        raise Denied("denied-master-stays")
    if table.is_hosted_by(host.user):
        raise Denied("denied-outdated")
    table.host, table.has_master = host, False
    change.announce("notice-new-host", by=by, host=host.name)
    schedule.show_times(change)


def toggle_master(change: Change, user: int) -> None:
    table = change.table
    if not table.in_lobby:
        raise Denied("denied-already-begun")
    if not table.is_hosted_by(user):
        raise Denied("denied-master-host-only")
    if table.seat_of(user):
        raise Denied("denied-master-seat")
    table.has_master = not table.has_master
    change.show_lobby()


def dismiss_master(change: Change, user: int) -> None:
    """He has left the group, so he loses his desk, and the hosting can be handed over again."""
    table = change.table
    if table.master != user:
        return
    table.has_master = False
    table.drafts.pop(user, None)
    change.announce("notice-master-left")
    schedule.show_times(change)
    if table.is_running:
        schedule.consider_early_close(change)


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
    table.hurried = tuple(sorted({*table.hurried, seat}))
    idling.note_activity(change, seat, in_the_open=True)
    if len(table.hurried) >= votes_to_hurry(table):
        phases.close_phase(change)
