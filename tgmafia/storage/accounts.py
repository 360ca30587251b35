"""What is kept beside the ledger: wallets that are in a game, what each player has earned, and admins' resets."""

from tgmafia.storage.database import Database, Work


def open_stake(work: Work, game_id: str, user: int, group: int, brought: int) -> None:
    work.write("INSERT INTO stakes (game, user, group_id, brought) VALUES (?, ?, ?, ?)", game_id, user, group, brought)


def note_earnings(work: Work, game_id: str, user: int, amount: int) -> None:
    work.write("UPDATE stakes SET earned = earned + ? WHERE (game, user) = (?, ?)", amount, game_id, user)


def close_stakes(work: Work, game_id: str) -> None:
    work.write(
        """UPDATE accounts SET earned = accounts.earned + stakes.earned, has_played = 1 FROM stakes
        WHERE stakes.game = ? AND (accounts.user, accounts.group_id) = (stakes.user, stakes.group_id)""",
        game_id,
    )
    work.write("DELETE FROM stakes WHERE game = ?", game_id)


async def has_stake(db: Database, user: int, group: int) -> bool:
    return bool(await db.read("SELECT 1 FROM stakes WHERE (user, group_id) = (?, ?)", user, group))


def reset_earnings(work: Work, user: int, group: int, receipt: str) -> None:
    work.write(
        """INSERT INTO resets (receipt, user, group_id, earned)
        SELECT ?, user, group_id, earned FROM accounts WHERE (user, group_id) = (?, ?)""",
        *(receipt, user, group),
    )
    work.write("UPDATE accounts SET earned = 0 WHERE (user, group_id) = (?, ?)", user, group)


async def can_undo(db: Database, user: int, group: int, receipt: str) -> bool:
    return bool(
        await db.read(
            "SELECT 1 FROM resets WHERE (receipt, user, group_id) = (?, ?, ?) AND NOT undone", receipt, user, group
        )
    )


def restore_earnings(work: Work, receipt: str) -> None:
    work.write("UPDATE resets SET undone = undone + 1 WHERE receipt = ?", receipt)
    work.write(
        """UPDATE accounts SET earned = accounts.earned + resets.earned FROM resets
        WHERE receipt = ? AND (accounts.user, accounts.group_id) = (resets.user, resets.group_id)""",
        receipt,
    )
