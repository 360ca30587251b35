"""Lets computer players move when their time comes."""

from contextlib import suppress

from tgmafia.engine import Lot, Refusal, Seat
from tgmafia.hosting import orders, schedule
from tgmafia.hosting.change import Change
from tgmafia.hosting.table import Alarm
from tgmafia.players import choose_orders, view_of


async def move_computers(change: Change) -> None:
    table = change.table
    for seat, due in sorted(table.computers_due.items(), key=lambda entry: entry[1]):
        if due <= change.now:
            del table.computers_due[seat]
            _move(change, seat)
    if table.computers_due:
        table.alarms[Alarm.COMPUTERS] = min(table.computers_due.values())


def _move(change: Change, seat: Seat) -> None:
    lot = Lot(change.table.computer_seed, change.game.turn, seat)
    for order in choose_orders(view_of(change.pack, change.game, seat), lot):
        # One of its orders may rule out another.
        with suppress(Refusal):
            orders.give(change, order)
    player = change.game.player(seat)
    if (
        schedule.is_night(change.pack, change.game)
        and player.alive
        and not player.removed
        and not change.game.orders_of(seat)
    ):
        orders.withdraw(change, seat)
