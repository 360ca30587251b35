"""Each step of a game with what it told: evidence, which is never replayed to decide anything."""

from typing import NamedTuple

from msgspec import json

from tgmafia.engine import ClosePhase, Fact, Input, Remark
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Row, Transaction

FORMAT = 1

_COLUMNS = "step, turn, phase, round, input, facts, trace"


class Entry(NamedTuple):
    step: int
    turn: int
    phase: str
    round: int
    given: Input
    """The deal is entered as the close of turn 0."""
    facts: tuple[Fact, ...]
    trace: tuple[Remark, ...]

    @property
    def closes(self) -> bool:
        return isinstance(self.given, ClosePhase)


def add(transaction: Transaction, game_id: str, entry: Entry) -> None:
    outputs = (json.encode(lines) if lines else None for lines in (entry.facts, entry.trace))
    transaction.write(
        f"INSERT INTO journal (game, format, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(game_id, FORMAT, entry.step, entry.turn, entry.phase, entry.round, json.encode(entry.given), *outputs),
    )


async def entries(db: Database, game_id: str) -> list[Entry]:
    return [
        _entry(row) for row in await db.read(f"SELECT {_COLUMNS} FROM journal WHERE game = ? ORDER BY step", game_id)
    ]


async def told(db: Database, game_id: str, first_step: int = 0, last_step: int = 1 << 62) -> list[Entry]:
    """The steps in this range that yielded facts."""
    rows = await db.read(
        f"SELECT {_COLUMNS} FROM journal WHERE game = ? AND step BETWEEN ? AND ? AND facts IS NOT NULL ORDER BY step",
        *(game_id, first_step, last_step),
    )
    return [_entry(row) for row in rows]


async def times_held(db: Database, game_id: str, phase: str, before_turn: int) -> int:
    rows = await db.read(
        "SELECT COUNT(DISTINCT turn) FROM journal WHERE game = ? AND phase = ? AND turn < ?",
        *(game_id, phase, before_turn),
    )
    return int(rows[0][0])


def _entry(row: Row) -> Entry:
    step, turn, phase, number, given, facts, trace = row
    return Entry(
        step,
        turn,
        phase,
        number,
        json.decode(given, type=Input),
        json.decode(facts or b"[]", type=tuple[Fact, ...]),
        json.decode(trace or b"[]", type=tuple[Remark, ...]),
    )
