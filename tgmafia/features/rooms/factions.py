"""Which people belong in each faction's room."""

from tgmafia.engine import Seat, rooms
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table

Members = dict[Seat, int]
"""The user in each seat. Computer players are left out."""


def factions(runtime: BaseRuntime, table: Table | None) -> dict[str, Members]:
    """The rooms that have people in them now."""
    if table is None or not table.is_running or table.is_solo or is_roll_call(runtime, table):
        return {}
    humans = table.humans
    return {
        faction: members
        for faction, seats in rooms(table.pack_in(runtime.packs), table.state).items()
        if (members := {seat: humans[seat] for seat in seats if seat in humans})
    }


def factions_of(runtime: BaseRuntime, table: Table, user: int | None) -> dict[str, Members]:
    return {faction: members for faction, members in factions(runtime, table).items() if user in members.values()}


def is_roll_call(runtime: BaseRuntime, table: Table) -> bool:
    """The roles may yet be dealt again."""
    return table.is_running and table.pack_in(runtime.packs).phase(table.state.phase).roll_call
