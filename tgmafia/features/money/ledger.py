"""Double-entry books for each group. A trigger keeps the holdings, and fails any entry that would overdraw one."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from tgmafia.engine import POINTS
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction

HOUSE, WALLET, BANK = "house", "wallet", "bank"

Holdings = defaultdict[str, Counter[str]]
"""By pocket and asset."""

_ENTER = "INSERT INTO ledger (user, group_id, source, target, asset, amount, reason, game)"


def in_game(game_id: str) -> str:
    """The pocket that holds a player's wallet and items while this game runs."""
    return f"game:{game_id}"


@dataclass(frozen=True)
class Book:
    """Writes one user's entries in one group."""

    transaction: Transaction
    user: int
    group: int
    game: str | None = None

    def open(self, grant: int) -> None:
        """Give a new player his first points. An account that exists is left alone."""
        self.transaction.write(
            f"""{_ENTER} SELECT ?1, ?2, ?3, ?4, ?5, ?6, 'grant', NULL
            WHERE ?6 > 0 AND NOT EXISTS (SELECT 1 FROM accounts WHERE (user, group_id) = (?1, ?2))""",
            *(self.user, self.group, HOUSE, WALLET, POINTS, grant),
        )
        self.transaction.write(
            "INSERT OR IGNORE INTO accounts (user, group_id, wealth) VALUES (?, ?, ?)", self.user, self.group, grant
        )

    def move(self, source: str, target: str, amount: int, reason: str, asset: str = POINTS) -> None:
        """A negative amount moves the other way."""
        if amount < 0:
            source, target = target, source
        if amount:
            self.transaction.write(
                f"{_ENTER} VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                *(self.user, self.group, source, target, asset, abs(amount), reason, self.game),
            )

    def empty(self, source: str, target: str, reason: str) -> None:
        """Move whatever the pocket holds at the moment of the commit."""
        self.transaction.write(
            f"""{_ENTER} SELECT user, group_id, pocket, ?, asset, amount, ?, ?
            FROM holdings WHERE (user, group_id, pocket) = (?, ?, ?)""",
            *(target, reason, self.game, self.user, self.group, source),
        )

    def forfeit_gains(self) -> None:
        """Leave him no more points in this game than he brought to it."""
        self.transaction.write(
            f"""{_ENTER} SELECT user, group_id, pocket, ?, asset, amount - brought, 'forfeit', game
            FROM holdings JOIN stakes USING (user, group_id)
            WHERE (user, game, pocket, asset) = (?, ?, ?, ?) AND amount > brought""",
            *(HOUSE, self.user, self.game, in_game(self.game or ""), POINTS),
        )
        self.transaction.write("UPDATE stakes SET earned = 0 WHERE (game, user) = (?, ?)", self.game, self.user)

    def publish_wealth(self) -> None:
        """A wallet in a game counts as what it was when it went in."""
        self.transaction.write(
            """UPDATE accounts SET wealth =
                (SELECT coalesce(sum(amount), 0) FROM holdings
                    WHERE (user, group_id, asset) = (?1, ?2, ?3) AND pocket IN (?4, ?5))
                + (SELECT coalesce(sum(brought), 0) FROM stakes WHERE (user, group_id) = (?1, ?2))
            WHERE (user, group_id) = (?1, ?2)""",
            *(self.user, self.group, POINTS, WALLET, BANK),
        )


async def holdings(db: Database, user: int, group: int, grant: int) -> Holdings:
    """Someone with no account has what opening one will give him."""
    rows = await db.read(
        "SELECT pocket, asset, amount FROM accounts LEFT JOIN holdings USING (user, group_id)"
        " WHERE (user, group_id) = (?, ?)",
        *(user, group),
    )
    held: Holdings = defaultdict(Counter)
    for pocket, asset, amount in rows or [(WALLET, POINTS, grant)]:
        if amount:
            held[pocket][asset] = amount
    return held


async def entries_for(db: Database, user: int, group: int, reason: str) -> list[tuple[str, str, str, int]]:
    """The source, target, asset and amount of each."""
    rows = await db.read(
        "SELECT source, target, asset, amount FROM ledger WHERE (user, group_id, reason) = (?, ?, ?)",
        *(user, group, reason),
    )
    return [(source, target, asset, amount) for source, target, asset, amount in rows]


async def payer(db: Database, game_id: str, ending: str) -> int | None:
    """Who made this game's payment whose reason has this ending."""
    rows = await db.read(
        "SELECT user FROM ledger WHERE game = ? AND target = ? AND substr(reason, ?) = ?",
        *(game_id, HOUSE, -len(ending), ending),
    )
    return rows[0][0] if rows else None


def erase(transaction: Transaction, user: int) -> None:
    """All that he has goes back to the house. His entries then sum to nothing, so the books balance without them."""
    transaction.write(
        f"{_ENTER} SELECT user, group_id, pocket, ?, asset, amount, 'erasure', NULL FROM holdings WHERE user = ?",
        *(HOUSE, user),
    )
    for table in ("ledger", "accounts", "resets"):
        transaction.write(f"DELETE FROM {table} WHERE user = ?", user)
