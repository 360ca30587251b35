"""Leaving a seat in mid-game, and stepping into one."""

from tgmafia.engine import RemoveSeat, Seat, ballot_orders
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import lobby, removals
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.table import Occupant
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity, schedule, thinking


def remove(change: Change, seat: Seat, notice: str, by: str = "") -> None:
    """Take a seat out of the game, or its occupant out of the lobby. `notice` tells the group why."""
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
    change.apply(RemoveSeat(seat))
    _vacate(change, seat)
    change.announce(notice, seat=seat, by=by)
    change.post_to_seat(seat, Notice(f"{notice}.you", names={"by": by}))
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


def give_to_person(change: Change, seat: Seat, user: int, name: str) -> None:
    change.table.insiders += (user,)
    _hand_seat_to(change, seat, Occupant(user, name))
    thinking.stop(change, [seat])
    activity.mark_active(change, [seat])
    change.show_card(seat)
    change.show_panel(seat, fresh=True)


def give_to_computer(change: Change, seat: Seat) -> None:
    check_in_play(change, seat)
    if change.table.occupant(seat).user is None:
        raise Denied("denied-outdated")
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
