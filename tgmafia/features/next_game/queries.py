"""Who is waiting for a group's next lobby, and who wants to be called to every one."""

from datetime import date
from typing import NamedTuple

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


class StandingCall(NamedTuple):
    group: int
    user: int
    title: str
    is_on: bool = True
    """One that is off keeps his choices, for when he turns it on again."""
    quiet_from: int = 23
    quiet_until: int = 9
    daily_cap: int = 3
    day: str = ""
    calls: int = 0
    """Made on that day."""


async def waiting(db: Database, group_id: int) -> list[int]:
    return [row[0] for row in await db.read("SELECT user_id FROM next_game WHERE group_id = ?", group_id)]


def add(transaction: Transaction, group_id: int, user_id: int) -> None:
    transaction.write("INSERT OR IGNORE INTO next_game VALUES (?, ?)", group_id, user_id)


def remove(transaction: Transaction, group_id: int, user_id: int) -> None:
    transaction.write("DELETE FROM next_game WHERE (group_id, user_id) = (?, ?)", group_id, user_id)


async def standing_in(db: Database, group_id: int) -> list[StandingCall]:
    rows = await db.read("SELECT * FROM standing_calls WHERE group_id = ? AND is_on", group_id)
    return [StandingCall(*row) for row in rows]


async def standing_of(db: Database, user_id: int) -> dict[int, StandingCall]:
    """By group, with those that are off."""
    rows = await db.read("SELECT * FROM standing_calls WHERE user_id = ?", user_id)
    return {row[0]: StandingCall(*row) for row in rows}


def save(transaction: Transaction, call: StandingCall) -> None:
    """The count is left alone, since a lobby may have raised it meanwhile."""
    transaction.write(
        """INSERT INTO standing_calls VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            title = excluded.title, is_on = excluded.is_on, daily_cap = excluded.daily_cap,
            quiet_from = excluded.quiet_from, quiet_until = excluded.quiet_until""",
        *call,
    )


def count_call(transaction: Transaction, call: StandingCall, day: date) -> None:
    transaction.write(
        "UPDATE standing_calls SET calls = calls * (day = ?) + 1, day = ? WHERE (group_id, user_id) = (?, ?)",
        str(day),
        str(day),
        call.group,
        call.user,
    )


def stop(transaction: Transaction, group_id: int, user_id: int) -> None:
    remove(transaction, group_id, user_id)
    transaction.write("UPDATE standing_calls SET is_on = 0 WHERE (group_id, user_id) = (?, ?)", group_id, user_id)


def stop_everywhere(transaction: Transaction, user_id: int) -> None:
    transaction.write("DELETE FROM next_game WHERE user_id = ?", user_id)
    transaction.write("UPDATE standing_calls SET is_on = 0 WHERE user_id = ?", user_id)


def erase_user(transaction: Transaction, user_id: int) -> None:
    transaction.write("DELETE FROM next_game WHERE user_id = ?", user_id)
    transaction.write("DELETE FROM standing_calls WHERE user_id = ?", user_id)
