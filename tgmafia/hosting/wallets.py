"""A player's money between games: the bank, the shop, and an admin's reset."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from tgmafia.engine import POINTS, Pack
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables import Tables
from tgmafia.hosting.venue import Venue
from tgmafia.storage import Work, accounts, ledger
from tgmafia.storage.ledger import BANK, HOUSE, WALLET, Book


@dataclass
class Account:
    """What a player has outside any game. Its methods write their entries, and keep it up to date."""

    book: Book
    grant: int
    wallet: int
    bank: int
    items: Counter[str]

    def deposit(self, amount: int) -> None:
        """A negative amount is a withdrawal."""
        if amount > self.wallet:
            raise Denied("denied-wallet-short", amount=self.wallet)
        if -amount > self.bank:
            raise Denied("denied-bank-short", amount=self.bank)
        self.book.open(self.grant)
        self.book.move(WALLET, BANK, amount, "bank")
        self.wallet -= amount
        self.bank += amount

    def buy(self, item: str, price: int) -> None:
        if self.items[item]:
            raise Denied("denied-item-owned")
        if price > self.wallet:
            raise Denied("denied-wallet-short", amount=self.wallet)
        self.book.open(self.grant)
        self.book.move(WALLET, HOUSE, price, "purchase")
        self.book.move(HOUSE, WALLET, 1, "purchase", item)
        self.book.publish_wealth()
        self.wallet -= price
        self.items[item] += 1


def money_packs(venue: Venue) -> list[Pack[Any]]:
    return [pack for pack in venue.packs.values() if pack.starting_wallet is not None]


def goods(venue: Venue) -> dict[str, Pack[Any]]:
    """Every item on sale, with the pack that sells it."""
    return {item: pack for pack in money_packs(venue) for item in pack.shop}


def money_game(tables: Tables, group: int, user: int) -> Table | None:
    """The lobby or game with money in which he has a seat."""
    own = (table for table in tables.of_user(user) if table.group == group and table.holds(user))
    return next((table for table in own if tables.venue.packs[table.pack].starting_wallet is not None), None)


async def account_of(venue: Venue, work: Work, group: int, user: int) -> Account:
    grant = next((pack.starting_wallet or 0 for pack in money_packs(venue)), 0)
    held = await ledger.holdings(venue.db, user, group, grant)
    wallet = held[WALLET].pop(POINTS, 0)
    return Account(Book(work, user, group), grant, wallet, held[BANK][POINTS], held[WALLET])


@asynccontextmanager
async def between_games(tables: Tables, work: Work, group: int, user: int) -> AsyncIterator[Account]:
    """His account, while none of his lobbies can be dealt: a deal must see the wallet before or after, not between."""
    async with AsyncExitStack() as locks:
        for game_id in sorted(table.id for table in tables.of_user(user) if table.group == group and table.in_lobby):
            await locks.enter_async_context(tables.change(game_id, work))
        seated = money_game(tables, group, user)
        if (seated and seated.is_running) or await accounts.has_stake(tables.venue.db, user, group):
            raise Denied("denied-between-games")
        yield await account_of(tables.venue, work, group, user)


async def reset_points(venue: Venue, tables: Tables, work: Work, group: int, user: int) -> str:
    """Leave him with what a new player has. The receipt is for `undo_reset`."""
    account = await _idle_account(venue, tables, work, group, user)
    book, receipt = account.book, venue.entropy()
    book.open(account.grant)
    for pocket in (WALLET, BANK):
        book.empty(pocket, HOUSE, f"reset {receipt}")
    book.move(HOUSE, WALLET, account.grant, f"reset {receipt}")
    book.publish_wealth()
    accounts.reset_earnings(work, user, group, receipt)
    return receipt


async def undo_reset(venue: Venue, tables: Tables, work: Work, group: int, user: int, receipt: str) -> None:
    """Give back what the reset took, and take back what it gave as far as he can pay. What he won since is his."""
    account = await _idle_account(venue, tables, work, group, user)
    if not await accounts.can_undo(venue.db, user, group, receipt):
        raise Denied("denied-reset-gone")
    book, owed = account.book, 0
    points = {WALLET: account.wallet, BANK: account.bank}
    for source, _, asset, amount in await ledger.entries_for(venue.db, user, group, f"reset {receipt}"):
        if source == HOUSE:
            owed += amount
        else:
            book.move(HOUSE, source, amount, "undo", asset)
            points[source] += amount if asset == POINTS else 0
    for pocket, held in points.items():
        book.move(pocket, HOUSE, min(held, owed), "undo")
        owed -= min(held, owed)
    book.publish_wealth()
    accounts.restore_earnings(work, receipt)


async def _idle_account(venue: Venue, tables: Tables, work: Work, group: int, user: int) -> Account:
    # A lobby counts too, since it could be dealt before the caller commits.
    if money_game(tables, group, user) or await accounts.has_stake(venue.db, user, group):
        raise Denied("denied-wallet-in-game")
    return await account_of(venue, work, group, user)
