"""Which people belong in each faction's room, and the shared moves that a room is offered."""

from math import inf
from typing import Any

from tgmafia.engine import Action, Args, Asking, Form, Game, Pack, Seat, rooms
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table

Members = dict[Seat, int]
"""The user in each seat. Computer players are left out."""


def factions(runtime: BaseRuntime, table: Table | None) -> dict[str, Members]:
    """The rooms that have people in them now."""
    if table is None or not table.is_running or is_roll_call(runtime, table):
        return {}
    humans = table.humans
    return {
        faction: members
        for faction, seats in rooms(runtime.packs[table.pack], table.state).items()
        if (members := {seat: humans[seat] for seat in seats if seat in humans})
    }


def factions_of(runtime: BaseRuntime, table: Table, user: int | None) -> dict[str, Members]:
    return {faction: members for faction, members in factions(runtime, table).items() if user in members.values()}


def is_roll_call(runtime: BaseRuntime, table: Table) -> bool:
    """The roles may yet be dealt again."""
    return table.is_running and runtime.packs[table.pack].phase(table.state.phase).roll_call


def shared_moves(pack: Pack[Any], game: Game[Any], faction: str) -> list[tuple[Action, Args]]:
    """Each move that the faction has now, with the choices for its first argument.

    The choices are pooled over the whole faction, so that they show no one member's limits.
    """
    members = [game.player(seat) for seat in rooms(pack, game).get(faction, ())]
    actions = {
        action.id: action
        for member in members
        for action in pack.candidates(game, member)
        if action.team == faction and game.phase in action.phases and action.when(Asking(game, member))
    }
    moves = []
    for action in actions.values():
        fields = (Form(game, member.seat, action).field() for member in members if member.alive)
        choices = dict.fromkeys(value for field in fields if field for value in field.choices)
        moves.append((action, tuple(sorted(choices, key=lambda value: value if isinstance(value, int) else inf))))
    return moves
