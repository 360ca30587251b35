"""What is kept beside the ledger: wallets that are in a game, what each player has earned, and admins' resets."""

from typing import Literal

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


def open_stake(transaction: Transaction, game_id: str, user: int, group: int, brought: int) -> None:
    transaction.write(
        "INSERT INTO stakes (game, user, group_id, brought) VALUES (?, ?, ?, ?)", game_id, user, group, brought
    )


def note_earnings(transaction: Transaction, game_id: str, user: int, amount: int) -> None:
    transaction.write("UPDATE stakes SET earned = earned + ? WHERE (game, user) = (?, ?)", amount, game_id, user)


async def holds_wallets(db: Database, game_id: str) -> bool:
    return bool(await db.read("SELECT 1 FROM stakes WHERE game = ? LIMIT 1", game_id))


def close_stakes(transaction: Transaction, game_id: str) -> None:
    transaction.write(
        """UPDATE accounts SET earned = accounts.earned + stakes.earned, has_played = 1 FROM stakes
        WHERE stakes.game = ? AND (accounts.user, accounts.group_id) = (stakes.user, stakes.group_id)""",
        game_id,
    )
    transaction.write("DELETE FROM stakes WHERE game = ?", game_id)


async def has_stake(db: Database, user: int, group: int) -> bool:
    return bool(await db.read("SELECT 1 FROM stakes WHERE (user, group_id) = (?, ?)", user, group))


def reset_earnings(transaction: Transaction, user: int, group: int, receipt: str) -> None:
    transaction.write(
        """INSERT INTO resets (receipt, user, group_id, earned)
        SELECT ?, user, group_id, earned FROM accounts WHERE (user, group_id) = (?, ?)""",
        *(receipt, user, group),
    )
    transaction.write("UPDATE accounts SET earned = 0 WHERE (user, group_id) = (?, ?)", user, group)


async def can_undo(db: Database, user: int, group: int, receipt: str) -> bool:
    return bool(
        await db.read(
            "SELECT 1 FROM resets WHERE (receipt, user, group_id) = (?, ?, ?) AND NOT undone", receipt, user, group
        )
    )


def restore_earnings(transaction: Transaction, receipt: str) -> None:
    transaction.write("UPDATE resets SET undone = undone + 1 WHERE receipt = ?", receipt)
    transaction.write(
        """UPDATE accounts SET earned = accounts.earned + resets.earned FROM resets
        WHERE receipt = ? AND (accounts.user, accounts.group_id) = (resets.user, resets.group_id)""",
        receipt,
    )


async def fortune_of(db: Database, user: int, group: int) -> tuple[int, int] | None:
    """The points that he has earned, and his wealth, as everyone may see them."""
    rows = await db.read(
        "SELECT earned, wealth FROM accounts WHERE (user, group_id) = (?, ?) AND has_played", user, group
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def richest(db: Database, group: int, by: Literal["earned", "wealth"], most: int) -> list[tuple[str, int]]:
    """Names and amounts, read from an index in its own order."""
    rows = await db.read(
        f"""SELECT coalesce(name, ''), {by} FROM accounts LEFT JOIN regulars USING (user, group_id)
        WHERE has_played AND group_id = ? ORDER BY {by} DESC LIMIT ?""",
        *(group, most),
    )
    return [(name, amount) for name, amount in rows]
