"""Leaving a seat in mid-game, and stepping into one."""

from typing import Any

from tgmafia.engine import Pack, RemoveSeat, Seat, ballot_orders
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import hosts, lobby, removals
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.play import delays, fairness, pauses
from tgmafia.hosting.table import Occupant, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity, schedule, thinking


def remove(change: Change, seat: Seat, notice: str, by: str = "", actor: int | None = None) -> None:
    """Take a seat out of the game, or its occupant out of the lobby. `notice` tells the group why.

    `actor` is the user whose name is `by`.
    """
    table = change.table
    if not 1 <= seat <= len(table.occupants):
        raise Denied("denied-outdated")
    if table.in_lobby:
        change.announce("notice-removed-from-lobby", by=by, name=table.occupant(seat).name)
        if user := table.occupant(seat).user:
            removals.note(change, user)
            change.post(to_chat(user), Notice("notice-removed-from-lobby-you", names={"by": by}), rank=Rank.UPDATE)
        table.occupants = table.occupants[: seat - 1] + table.occupants[seat:]
        change.show_lobby()
        return
    if change.game.player(seat).removed:
        raise Denied("denied-already-removed")
    votes = ballot_orders(change.pack, change.game)
    mattered = can_play(table, change.pack, seat) or change.pack.fallen_may_move(change.game)
    change.apply(RemoveSeat(seat, retires=not change.game.player(seat).alive))
    _vacate(change, seat)
    user, is_alive = table.occupant(seat).user, change.game.player(seat).alive
    change.announce(notice if is_alive else "notice-fallen-left", seat=seat, by=by)
    change.post_to_seat(seat, Notice(f"{notice}.you" if is_alive else "notice-fallen-left.you", names={"by": by}))
    if mattered and actor in (None, user):
        delays.note_if_driven_out(change, seat)
    elif mattered:
        fairness.note_intervention(change, actor, by, seat)
    if user:
        _step_down(change, user)
    if votes != ballot_orders(change.pack, change.game):
        schedule.show_phase(change)
    schedule.consider_early_close(change)


def leave(change: Change, user: int) -> None:
    if change.table.in_lobby:
        lobby.leave(change, user)
    elif seat := change.table.seat_of(user):
        remove(change, seat, "notice-left")
    else:
        raise Denied("denied-not-seated")


def leave_group(change: Change, user: int, by: str = "", actor: int | None = None) -> None:
    """With an `actor` other than himself, he was thrown out of it."""
    table = change.table
    if table.holds(user) and table.game and actor not in (None, user):
        remove(change, table.seat_of(user) or 0, "notice-removed", by, actor)
    elif table.holds(user):
        leave(change, user)
    was_master = table.master == user
    _step_down(change, user)
    if was_master and table.is_running:
        schedule.consider_early_close(change)


def _step_down(change: Change, user: int) -> None:
    pauses.end_with_departure(change, user)
    hosts.pass_on(change, user)


def note_substitution(change: Change, seat: Seat, by: str, actor: int | None) -> None:
    """Comes before the seat changes hands."""
    if actor and actor == change.table.occupant(seat).user:
        fairness.note_seat_given_up(change, actor, seat)
    else:
        fairness.note_intervention(change, actor, by, seat)


def give_to_person(change: Change, seat: Seat, user: int, name: str) -> None:
    change.table.insiders += (user,)
    _hand_seat_to(change, seat, Occupant(user, name))
    fairness.note_seat_taken(change, user, name)
    thinking.stop(change, [seat])
    activity.mark_active(change, [seat])
    change.show_card(seat)
    change.show_panel(seat, fresh=True)


def give_to_computer(change: Change, seat: Seat, by: str = "", actor: int | None = None) -> None:
    check_in_play(change, seat)
    if change.table.occupant(seat).user is None:
        raise Denied("denied-outdated")
    if actor == change.table.occupant(seat).user:
        note_substitution(change, seat, by, actor)
    # Even for his own seat, since a computer player would otherwise cost everyone the rating.
    fairness.note_intervention(change, actor, by, seat)
    _hand_seat_to(change, seat, lobby.new_computer(change.table))
    thinking.start(change, [seat])


def _hand_seat_to(change: Change, seat: Seat, newcomer: Occupant) -> None:
    table, old = change.table, change.table.occupant(seat)
    _vacate(change, seat)
    table.occupants = (*table.occupants[: seat - 1], newcomer, *table.occupants[seat:])
    change.announce("notice-substitute", seat=seat, old=old.name)
    if old.user is not None:
        change.post(to_chat(old.user), Notice("substitute-relieved", names={"name": newcomer.name}))
    schedule.show_times(change)


def _vacate(change: Change, seat: Seat) -> None:
    table = change.table
    table.unfinished_orders = {user: order for user, order in table.unfinished_orders.items() if order.seat != seat}
    change.vacated.add(seat)


def check_in_play(change: Change, seat: Seat) -> None:
    if seat not in change.game.seats or change.game.player(seat).removed:
        raise Denied("denied-already-removed")
    if not can_play(change.table, change.pack, seat):
        raise Denied("denied-seat-is-out")


def can_play(table: Table, pack: Pack[Any], seat: Seat) -> bool:
    """For all that the group knows: the dead play on only where the pack lets them speak."""
    player = table.state.player(seat)
    return not player.removed and (player.alive or seat not in pack.speech(table.state).out)
