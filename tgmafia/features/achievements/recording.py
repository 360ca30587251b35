"""Notes each phase of a game as it closes, and puts the whole record together at the end."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import field
from msgspec.structs import replace

from tgmafia.engine import ClosePhase, Fact, Game, Input, PlayedPhase, Remark, Seat, Step, played_phase
from tgmafia.features.achievements import queries
from tgmafia.hosting.table import Attachment
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import journal


class FirstHolders(Attachment, tag="first_holders"):
    """Who was dealt each seat. It is empty in a game that is not being recorded."""

    users: dict[Seat, int] = field(name="users", default_factory=dict)


async def note_phases(change: Change) -> None:
    """An observer."""
    table = change.table
    if change.began_game and not table.practice:
        table.attach(FirstHolders(table.humans))
    if change.ended_game:
        queries.drop_phases(change.transaction, table.id)
    elif any(isinstance(given, ClosePhase) for given, _ in change.steps) and table.attachment(FirstHolders).users:
        for phase in _closed(change):
            queries.add_phase(change.transaction, table.id, phase)


async def whole_game(change: Change) -> list[PlayedPhase]:
    """Of the game that this change has played out. Its own steps are not in the database yet."""
    db, game_id = change.runtime.db, change.table.id
    told = [(entry.turn, entry.facts, entry.trace) for entry in await journal.entries(db, game_id)]
    told += [(before.turn, done.facts, done.trace) for before, _, done in _steps(change)]
    facts: dict[int, list[Fact]] = defaultdict(list)
    trace: dict[int, list[Remark]] = defaultdict(list)
    for turn, more_facts, more_trace in told:
        facts[turn] += more_facts
        trace[turn] += more_trace
    phases = (*await queries.phases_of(db, game_id), *_closed(change))
    return [replace(each, facts=tuple(facts[each.turn]), trace=tuple(trace[each.turn])) for each in phases]


def _closed(change: Change) -> list[PlayedPhase]:
    closes = ((before, done) for before, given, done in _steps(change) if isinstance(given, ClosePhase))
    return [played_phase(change.pack, before, done.game) for before, done in closes]


def _steps(change: Change) -> Iterator[tuple[Game[object], Input, Step[object]]]:
    """Each but the deal, with the game before it."""
    game = change.before.game if change.before else None
    for given, done in change.steps:
        if game is not None:
            yield game, given, done
        game = done.game
