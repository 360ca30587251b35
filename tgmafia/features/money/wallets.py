"""A player's money between games: the bank, the shop, and an admin's reset."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from tgmafia.engine import POINTS, Pack
from tgmafia.features.money import ledger, queries
from tgmafia.features.money.ledger import BANK, HOUSE, WALLET, Book
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.registry import Tables
from tgmafia.storage import Transaction


@dataclass
class Wallet:
    """What a player has outside any game. Its methods write their entries, and keep it up to date."""

    book: Book
    grant: int
    points: int
    bank: int
    items: Counter[str]

    def deposit(self, amount: int) -> None:
        """A negative amount is a withdrawal."""
        if amount > self.points:
            raise Denied("denied-wallet-short", amount=self.points)
        if -amount > self.bank:
            raise Denied("denied-bank-short", amount=self.bank)
        self.book.open(self.grant)
        self.book.move(WALLET, BANK, amount, "bank")
        self.points -= amount
        self.bank += amount

    def buy(self, item: str, price: int) -> None:
        if self.items[item]:
            raise Denied("denied-item-owned")
        if price > self.points:
            raise Denied("denied-wallet-short", amount=self.points)
        self.book.open(self.grant)
        self.book.move(WALLET, HOUSE, price, "purchase")
        self.book.move(HOUSE, WALLET, 1, "purchase", item)
        self.book.publish_wealth()
        self.points -= price
        self.items[item] += 1


def money_packs(runtime: BaseRuntime) -> list[Pack[Any]]:
    return [pack for pack in runtime.packs.values() if pack.starting_wallet is not None]


def shop_items(runtime: BaseRuntime) -> dict[str, Pack[Any]]:
    """Every item on sale, with the pack that sells it."""
    return {item: pack for pack in money_packs(runtime) for item in pack.shop}


def money_game(tables: Tables, group: int, user: int) -> Table | None:
    """The lobby or game with money in which he has a seat."""
    own = (table for table in tables.holding(user) if table.group == group)
    return next((table for table in own if table.pack_in(tables.runtime.packs).starting_wallet is not None), None)


async def wallet_of(runtime: BaseRuntime, transaction: Transaction, group: int, user: int) -> Wallet:
    grant = next((pack.starting_wallet or 0 for pack in money_packs(runtime)), 0)
    held = await ledger.holdings(runtime.db, user, group, grant)
    points = held[WALLET].pop(POINTS, 0)
    return Wallet(Book(transaction, user, group), grant, points, held[BANK][POINTS], held[WALLET])


@asynccontextmanager
async def between_games(tables: Tables, transaction: Transaction, group: int, user: int) -> AsyncIterator[Wallet]:
    """His account, while none of his lobbies can be dealt: a deal must see the wallet before or after, not between."""
    async with AsyncExitStack() as locks:
        for game_id in sorted(table.id for table in tables.of_user(user) if table.group == group and table.in_lobby):
            await locks.enter_async_context(tables.change(game_id, transaction))
        seated = money_game(tables, group, user)
        if (seated and seated.is_running) or await queries.has_stake(tables.runtime.db, user, group):
            raise Denied("denied-between-games")
        yield await wallet_of(tables.runtime, transaction, group, user)


async def reset_points(runtime: BaseRuntime, tables: Tables, transaction: Transaction, group: int, user: int) -> str:
    """Leave him with what a new player has. The receipt is for `undo_reset`."""
    wallet = await _idle_wallet(runtime, tables, transaction, group, user)
    book, receipt = wallet.book, runtime.entropy()
    book.open(wallet.grant)
    for pocket in (WALLET, BANK):
        book.empty(pocket, HOUSE, f"reset {receipt}")
    book.move(HOUSE, WALLET, wallet.grant, f"reset {receipt}")
    book.publish_wealth()
    queries.reset_earnings(transaction, user, group, receipt)
    return receipt


async def undo_reset(
    runtime: BaseRuntime, tables: Tables, transaction: Transaction, group: int, user: int, receipt: str
) -> None:
    """Give back what the reset took, and take back what it gave as far as he can pay. What he won since is his."""
    wallet = await _idle_wallet(runtime, tables, transaction, group, user)
    if not await queries.can_undo(runtime.db, user, group, receipt):
        raise Denied("denied-reset-gone")
    book, owed = wallet.book, 0
    points = {WALLET: wallet.points, BANK: wallet.bank}
    for source, _, asset, amount in await ledger.entries_for(runtime.db, user, group, f"reset {receipt}"):
        if source == HOUSE:
            owed += amount
        else:
            book.move(HOUSE, source, amount, "undo", asset)
            points[source] += amount if asset == POINTS else 0
    for pocket, held in points.items():
        book.move(pocket, HOUSE, min(held, owed), "undo")
        owed -= min(held, owed)
    book.publish_wealth()
    queries.restore_earnings(transaction, receipt)


async def _idle_wallet(runtime: BaseRuntime, tables: Tables, transaction: Transaction, group: int, user: int) -> Wallet:
    # A lobby counts too, since it could be dealt before the caller commits.
    if money_game(tables, group, user) or await queries.has_stake(runtime.db, user, group):
        raise Denied("denied-wallet-in-game")
    return await wallet_of(runtime, transaction, group, user)
