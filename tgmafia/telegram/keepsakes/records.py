"""Notes a game for its chronicle as it is played, and reads it back when it is over."""

from collections import Counter
from collections.abc import Iterator

from msgspec import json

from tgmafia.chronicle import History
from tgmafia.chronicle.notes import Closing, Note, Opening, PurseChange
from tgmafia.engine import POINTS, ClosePhase, Seating, StopGame, deal
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Ending, Table
from tgmafia.hosting.venue import Venue
from tgmafia.referee.purses import NewPurse
from tgmafia.storage import chronicle_notes, journal
from tgmafia.telegram.visit import Visit


async def take_notes(change: Change) -> None:
    for note in _notes(change):
        chronicle_notes.add(change.work, change.table.id, json.encode(note))


async def history_of(venue: Venue, table: Table) -> History:
    notes = [json.decode(note, type=Note) for note in await chronicle_notes.of_game(venue.db, table.id)]
    entries = await journal.entries(venue.db, table.id)
    return History(venue.packs[table.pack], table.rules_version, table.names, table.state, entries, notes)


def has_result(table: Table) -> bool:
    return table.game is not None and table.ending not in (None, Ending.REDEALT)


async def finished_table(visit: Visit, game_id: str) -> Table:
    """The game that a button or a link names, if this user may see its secrets."""
    table = await visit.tables.find(game_id)
    if table is None:
        raise Denied("keepsake-gone")
    if not visit.is_private and table.group != visit.group:
        raise Denied("denied-foreign")
    if not await visit.member(table.group, visit.user_id):
        raise Denied("keepsake-members-only")
    if not has_result(table):
        raise Denied("keepsake-not-over")
    return table


def _notes(change: Change) -> Iterator[Note]:
    game = change.before.game if change.before else None
    if change.table.game is game:
        return
    for given, done in change.steps:
        if game is None:
            yield _opening(change)
        elif isinstance(given, ClosePhase | StopGame):
            yield Closing.of(change.pack, game, done.game)
        game = done.game
    # Hosting may have changed a purse behind the engine's back, as it does for a substitute.
    if game and game is not change.game:
        for old, new in zip(game.players, change.game.players, strict=True):
            if (old.wallet, old.items) != (new.wallet, new.items):
                yield PurseChange(change.table.steps, NewPurse(new.seat, new.wallet, new.items))


def _opening(change: Change) -> Opening:
    """The seating that the pack was given, before its `start` could promote or pay anyone."""
    cast, started = change.table.cast, change.steps[0][1]
    game = started.game
    roles = deal(change.pack, game.seed, len(game.players), game.options, cast)
    seating = []
    for player, role in zip(game.players, roles, strict=True):
        owned = Counter(player.items) + Counter({POINTS: player.wallet})
        for transfer in started.transfers:
            owned[transfer.asset] -= transfer.amount if transfer.seat == player.seat else 0
        wallet = owned.pop(POINTS, 0)
        seating.append(Seating("", role, wallet, tuple(owned.elements())))
    return Opening(tuple(seating), dealt=not cast)
