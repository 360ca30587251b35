"""An admin's removal of a player, and taking it back."""

from collections.abc import Iterable

import msgspec
from msgspec import field

from tgmafia.engine import Order, RemoveSeat
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import clashes, lobby, removals
from tgmafia.hosting.play import fairness, seats
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import schedule


class Receipt(msgspec.Struct, frozen=True):
    game: str = field(name="game")
    turn: int = field(name="turn")
    """0 for the lobby."""
    orders: tuple[Order, ...] = field(name="orders")


def kick(change: Change, user: int, by: str, admin: int | None) -> Receipt:
    table = change.table
    seat = table.seat_of(user)
    if seat is None:
        raise Denied("denied-mod-no-seat")
    receipt = Receipt(table.id, table.turn, table.game.orders_of(seat) if table.game else ())
    seats.remove(change, seat, "notice-removed", by, admin or fairness.ANONYMOUS)
    return receipt


def reinstate(
    change: Change, receipt: Receipt, user: int, name: str, admin: int | None, elsewhere: Iterable[Table]
) -> None:
    table = change.table
    if table.turn != receipt.turn:
        raise Denied("denied-mod-too-late")
    if table.holds(user):
        return
    try:
        clashes.check_free(change, user, elsewhere)
    except Denied as clash:
        raise Denied("denied-player-busy", name=name) from clash
    if table.in_lobby:
        removals.undo(change, user)
        lobby.join(change, user, name, ())
    elif seat := table.seat_of(user):
        change.apply(RemoveSeat(seat, undo=True, orders=receipt.orders))
        change.announce("notice-reinstated", seat=seat)
        fairness.undo_removal(change, seat, admin or fairness.ANONYMOUS)
        change.show_panel(seat, fresh=True)
        schedule.show_times(change)
        schedule.consider_early_close(change)
