"""Takes a user out of the games that are stored."""

from typing import Any

from msgspec import json

from tgmafia.features.forget import queries
from tgmafia.features.forget.queries import Appearance
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables
from tgmafia.storage import Database, Transaction
from tgmafia.texts import Words

_NOBODY = 0
"""Takes the place of his id. None would make him a computer player."""


async def note_appearances(change: Change) -> None:
    """An observer, which spares the erasure a search through every game."""
    table = change.table
    if change.began_game:
        for seat, user in table.humans.items():
            queries.note(change.transaction, user, table.id, seat)
    if table.ending:
        for user in _mentioned(table):
            queries.note(change.transaction, user, table.id)


def check_not_playing(tables: Tables, user: int) -> None:
    """A game that still knows him would store him again."""
    if any(user in _mentioned(table) for table in tables):
        raise Denied("denied-forget-playing")
    if any(user in _mentioned(table) for table in tables.unloaded.values()):
        raise Denied("denied-forget-paused")


async def remove_from_games(db: Database, transaction: Transaction, user: int) -> None:
    for appearance in await queries.in_finished_games(db, user):
        queries.rewrite(transaction, user, _without(user, appearance))
    queries.erase(transaction, user)


def _mentioned(table: Table) -> set[int]:
    host = table.host.user if table.host else None
    return {*table.humans.values(), *table.insiders, *filter(None, [host])}


def _without(user: int, appearance: Appearance) -> Appearance:
    """Works on plain JSON, so that it reaches the games of a pack that is no longer installed."""
    table: dict[str, Any] = json.decode(appearance.snapshot)
    words = Words(table["language"])
    for seat, occupant in enumerate(table.get("occupants", ()), 1):
        if occupant[0] == user:
            occupant[:] = _NOBODY, words.plain("name-forgotten-seat", seat=seat)
    if table["host"] and table["host"][0] == user:
        table["host"] = _NOBODY, words.plain("name-forgotten")
    if table["group"] == user:
        table["group"] = _NOBODY
    table["insiders"] = [insider for insider in table.get("insiders", ()) if insider != user]
    state = appearance.state
    if state and (dealt := appearance.dealt_seat):
        game = json.decode(state)
        game["players"][dealt - 1]["name"] = words.plain("name-forgotten-seat", seat=dealt)
        state = json.encode(game)
    return appearance._replace(snapshot=json.encode(table), state=state)
