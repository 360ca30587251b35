"""Notes a game for its chronicle as it is played, and reads it back when it is over."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct, field, json

from tgmafia.chronicle import History
from tgmafia.chronicle.notes import Closing, Note, Opening
from tgmafia.engine import POINTS, ClosePhase, Seating, SetupPack, SetWallet, StopGame, deal
from tgmafia.features.postgame import queries
from tgmafia.features.postgame.deciding import Decision, decision_of
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Ending, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import journal


class WalletNote(Struct, frozen=True, tag="purse"):
    """Format 1 kept this input in a note, and not in the journal."""

    after_step: int = field(name="after_step")
    given: SetWallet = field(name="purse")


class StartNote(Struct, frozen=True, tag="start"):
    at: float = field(name="at")


StoredNote = Note | WalletNote | StartNote | Decision


async def take_notes(change: Change) -> None:
    for note in _notes(change):
        queries.add(change.transaction, change.table.id, json.encode(note))


async def notes_of(runtime: BaseRuntime, table: Table) -> list[StoredNote]:
    return [json.decode(note, type=StoredNote) for note in await queries.of_game(runtime.db, table.id)]


async def history_of(runtime: BaseRuntime, table: Table) -> History:
    stored = await notes_of(runtime, table)
    notes = [note for note in stored if isinstance(note, Opening | Closing)]
    wallets = [note for note in stored if isinstance(note, WalletNote)]
    entries = []
    for entry in await journal.entries(runtime.db, table.id):
        before_it = (note.given for note in wallets if note.after_step == entry.step - 1)
        entries += [*(entry._replace(given=given, facts=(), trace=()) for given in before_it), entry]
    pack, theme = table.pack_in(runtime.packs), table.settings.theme
    return History(pack, table.rules_version, table.names, table.state, entries, notes, table.id, theme)


def has_result(table: Table) -> bool:
    return table.game is not None and table.ending not in (None, Ending.REDEALT)


def _notes(change: Change) -> Iterator[StoredNote]:
    game = change.before.game if change.before else None
    if change.table.game is game:
        return
    for given, done in change.steps:
        if game is None:
            yield _opening(change)
            yield StartNote(change.now)
        elif isinstance(given, ClosePhase | StopGame):
            yield Closing.of(change.pack, game, done.game)
            if isinstance(given, ClosePhase) and done.game.result:
                yield decision_of(change.pack, game, done)
        game = done.game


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
    has_wildcards = isinstance(change.pack, SetupPack) and change.pack.has_wildcards(len(roles))
    return Opening(tuple(seating), dealt=not (cast or has_wildcards))
