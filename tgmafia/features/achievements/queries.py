"""Each player's progress and title in a group, what a game brought, and a running game's phases."""

import json
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from tgmafia.engine import PlayedPhase
from tgmafia.features.achievements.catalogue import Key
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


class Member(NamedTuple):
    user: int
    group: int


class Progress(NamedTuple):
    games: int = 0
    earned_at: float | None = None

    @property
    def is_earned(self) -> bool:
        return self.earned_at is not None


async def progress_of(db: Database, member: Member) -> dict[Key, Progress]:
    """The latest to be earned come first."""
    rows = await db.read(
        "SELECT pack, achievement, progress, earned_at FROM achievements WHERE (user, group_id) = (?, ?)"
        " ORDER BY earned_at DESC, progress DESC, pack DESC",
        *member,
    )
    return {Key(*row[:2]): Progress(*row[2:]) for row in rows}


def advance(transaction: Transaction, member: Member, key: Key, earned_at: float | None) -> None:
    """Written as a change, so that two games which end at the same moment both count."""
    transaction.write(
        """INSERT INTO achievements VALUES (?, ?, ?, ?, 1, ?)
        ON CONFLICT DO UPDATE SET progress = progress + 1, earned_at = coalesce(earned_at, excluded.earned_at)""",
        *(*member, *key, earned_at),
    )


def start_over(transaction: Transaction, member: Member, key: Key) -> None:
    transaction.write(
        "DELETE FROM achievements WHERE (user, group_id, pack, achievement) = (?, ?, ?, ?) AND earned_at IS NULL",
        *(*member, *key),
    )


def note_award(transaction: Transaction, game_id: str, user: int, key: Key) -> None:
    transaction.write("INSERT OR IGNORE INTO awards VALUES (?, ?, ?, ?)", game_id, user, *key)


async def awards_of(db: Database, game_id: str) -> dict[Key, set[int]]:
    found: dict[Key, set[int]] = {}
    for user, *key in await db.read("SELECT user, pack, achievement FROM awards WHERE game = ?", game_id):
        found.setdefault(Key(*key), set()).add(user)
    return found


async def titles_of(db: Database, group: int, users: Iterable[int]) -> dict[int, Key]:
    rows = await db.read(
        "SELECT user, pack, achievement FROM titles WHERE user IN (SELECT value FROM json_each(?)) AND group_id = ?",
        *(json.dumps(list(users)), group),
    )
    return {user: Key(*key) for user, *key in rows}


def wear(transaction: Transaction, member: Member, key: Key | None) -> None:
    transaction.write("DELETE FROM titles WHERE (user, group_id) = (?, ?)", *member)
    if key:
        transaction.write("INSERT INTO titles VALUES (?, ?, ?, ?)", *member, *key)


def add_phase(transaction: Transaction, game_id: str, phase: PlayedPhase) -> None:
    transaction.write("INSERT INTO played_phases VALUES (?, ?, ?)", game_id, phase.turn, msgspec.json.encode(phase))


async def phases_of(db: Database, game_id: str) -> list[PlayedPhase]:
    rows = await db.read("SELECT phase FROM played_phases WHERE game = ? ORDER BY turn", game_id)
    return [msgspec.json.decode(phase, type=PlayedPhase) for (phase,) in rows]


def drop_phases(transaction: Transaction, game_id: str) -> None:
    transaction.write("DELETE FROM played_phases WHERE game = ?", game_id)


def erase(transaction: Transaction, user: int) -> None:
    for table in ("achievements", "awards", "titles"):
        transaction.write(f"DELETE FROM {table} WHERE user = ?", user)
