"""Gathering players, up to the deal."""

from collections.abc import Iterable, Sequence
from typing import Any

from tgmafia.engine import Pack, Setting, Setup
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby.clashes import check_free
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.table import Alarm, Ending, Occupant, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import pace
from tgmafia.texts.voices import computer_names


def options_of(table: Table, pack: Pack[Any]) -> dict[str, Setting]:
    chosen = table.settings.options.get(pack.id, {}) | (table.own_setup.options if table.own_setup else {})
    return {name: chosen.get(name, default) for name, default in pack.defaults_for(len(table.occupants)).items()}


def sizes(table: Table, pack: Pack[Any]) -> Sequence[int]:
    """How many players this table can start with, from the fewest."""
    if table.cast:
        return range(len(table.cast), len(table.cast) + 1)
    if table.own_setup:
        fitting = table.own_setup.sizes
        return [size for size in fitting if size <= table.settings.max_players] or fitting[:1]
    least = pack.table_sizes[0]
    return range(least, max(least, min(pack.table_sizes[-1], table.settings.max_players)) + 1)


def missing(table: Table, pack: Pack[Any]) -> int:
    """How many more players it takes to start. A setup may fit 7 and 9, but not 8."""
    count = len(table.occupants)
    return next((size - count for size in sizes(table, pack) if size >= count), 0)


def open_lobby(change: Change) -> None:
    _restart_countdown(change)
    change.show_lobby(rank=Rank.ESSENTIAL)


def join(change: Change, user: int, name: str, elsewhere: Iterable[Table]) -> None:
    table = _lobby(change)
    if table.seat_of(user):
        raise Denied("denied-already-seated")
    if user == table.master:
        raise Denied("denied-master-seat")
    check_free(change, user, elsewhere)
    occupants = list(table.occupants)
    if len(occupants) >= sizes(table, change.pack)[-1]:
        computers = [occupant for occupant in occupants if occupant.user is None]
        if not computers:
            raise Denied("denied-table-full")
        occupants.remove(computers[-1])
    table.occupants = (*occupants, Occupant(user, name))
    change.show_lobby()


def leave(change: Change, user: int) -> None:
    table = _lobby(change)
    if not table.seat_of(user):
        raise Denied("denied-not-seated")
    table.occupants = tuple(occupant for occupant in table.occupants if occupant.user != user)
    change.show_lobby()


def add_computers(change: Change, wanted: int) -> None:
    table = _lobby(change)
    free = sizes(table, change.pack)[-1] - len(table.occupants)
    if free <= 0:
        raise Denied("denied-table-full")
    for _ in range(min(wanted, free)):
        table.occupants += (new_computer(table),)
    change.show_lobby()


def new_computer(table: Table) -> Occupant:
    names = computer_names(table.language)
    return Occupant(None, next((name for name in names if name not in table.names), names[0]))


def choose_pack(
    change: Change, pack: str, *, setup: str = "", cast: Sequence[str] = (), own_setup: Setup | None = None
) -> None:
    table = _lobby(change)
    table.pack, table.setup, table.cast, table.own_setup = pack, setup, tuple(cast), own_setup
    most = sizes(table, change.pack)[-1]
    if len(table.humans) > most:
        raise Denied("denied-pack-too-small", most=most)
    spare = [occupant for occupant in table.occupants if occupant.user is None][most - len(table.humans) :]
    table.occupants = tuple(occupant for occupant in table.occupants if occupant not in spare)
    change.show_lobby(rank=Rank.UPDATE)


def choose_pace(change: Change, chosen: Pace) -> None:
    table = _lobby(change)
    if table.pace is not chosen:
        table.pace = chosen
        _restart_countdown(change)
        change.show_lobby(rank=Rank.UPDATE)


def cancel(change: Change, ending: Ending) -> None:
    _lobby(change)
    change.end(ending)
    for seat in change.table.humans:
        notice = Notice("notice-too-few-you" if ending is Ending.TOO_FEW else "notice-called-off-you")
        change.post_to_seat(seat, notice, rank=Rank.UPDATE)
    change.show_lobby(rank=Rank.ESSENTIAL, fresh=True)


def _restart_countdown(change: Change) -> None:
    change.table.opened_at = change.now
    change.table.alarms = {Alarm.DEADLINE: change.now + change.scaled(pace.lobby_length(change.table))}


def _lobby(change: Change) -> Table:
    if not change.table.in_lobby:
        raise Denied("denied-already-begun")
    return change.table
