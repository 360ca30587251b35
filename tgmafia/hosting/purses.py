"""Money in a game. A wallet goes in whole at the deal and comes out at the end, so it is never in two places."""

from collections import Counter

from msgspec.structs import replace

from tgmafia.engine import POINTS, Seat, Transfer
from tgmafia.hosting.change import Change
from tgmafia.hosting.table import Table
from tgmafia.storage import accounts, ledger, regulars
from tgmafia.storage.ledger import HOUSE, WALLET, Book

Purse = tuple[int, tuple[str, ...]]
"""A wallet and items."""

TAG = "#"
"""Reasons that end in the same `#tag` are a payment and its refund, which goes to the person who paid."""


def counts(table: Table) -> bool:
    """Whether what happens in this game lasts beyond it."""
    return not table.practice or table.settings.practice_counts


async def take_in(change: Change) -> list[Purse]:
    """Each seat's purse at the deal."""
    grant = change.pack.starting_wallet
    return [
        (grant or 0, ()) if grant is None or occupant.user is None else await _bring(change, occupant.user)
        for occupant in change.table.occupants
    ]


async def keep_books(change: Change) -> None:
    """An observer, so that the ledger is written in the transaction of the step that moves it."""
    table, before = change.table, change.before
    if table.game is None or change.pack.starting_wallet is None:
        return
    played = before if before and before.game else table
    if counts(table):
        for _, done in change.steps:
            for transfer in done.transfers:
                await _enter(change, transfer, played.occupant(transfer.seat).user)
    if played.occupants != table.occupants:
        await _swap_purses(change, played)
    if change.ended_game and counts(table):
        _pay_out(change)


async def _bring(change: Change, user: int) -> Purse:
    """In a practice game, this is only a copy."""
    table, grant = change.table, change.pack.starting_wallet or 0
    wallet = (await ledger.holdings(change.venue.db, user, table.group, grant))[WALLET]
    items = Counter({item: wallet[item] for item in change.pack.shop})
    if counts(table):
        book = _book(change, user)
        book.open(grant)
        for asset in (POINTS, *items):
            book.move(WALLET, ledger.in_game(table.id), wallet[asset], "deal", asset)
        accounts.open_stake(change.work, table.id, user, table.group, wallet[POINTS])
        name = next(occupant.name for occupant in table.occupants if occupant.user == user)
        regulars.note(change.work, user, table.group, name, table.title)
    return wallet[POINTS], tuple(items.elements())


async def _enter(change: Change, transfer: Transfer, holder: int | None) -> None:
    """A computer player's money is the house's, so it needs no entry."""
    game_id, owner = change.table.id, holder
    _, is_tagged, tag = transfer.reason.partition(TAG)
    is_income = transfer.asset == POINTS and transfer.amount > 0
    if is_income and is_tagged:
        owner = await ledger.payer(change.venue.db, game_id, TAG + tag) or holder
    if owner != holder:
        player = change.game.player(transfer.seat)
        _set_purse(change, transfer.seat, (player.wallet - transfer.amount, player.items))
    if owner is not None:
        _book(change, owner).move(HOUSE, ledger.in_game(game_id), transfer.amount, transfer.reason, transfer.asset)
        if is_income and not is_tagged:
            accounts.note_earnings(change.work, game_id, owner, transfer.amount)


async def _swap_purses(change: Change, before: Table) -> None:
    """A substitute plays with his own purse. That of the one who left waits in the game, out of anyone's reach."""
    for seat, (old, new) in enumerate(zip(before.occupants, change.table.occupants, strict=True), 1):
        if old.user != new.user:
            _set_purse(change, seat, (0, ()) if new.user is None else await _bring(change, new.user))


def _pay_out(change: Change) -> None:
    accounts.close_stakes(change.work, change.table.id)
    for user in change.table.insiders:
        book = _book(change, user)
        book.empty(ledger.in_game(change.table.id), WALLET, "end")
        book.publish_wealth()


def _set_purse(change: Change, seat: Seat, purse: Purse) -> None:
    wallet, items = purse
    players = (replace(each, wallet=wallet, items=items) if each.seat == seat else each for each in change.game.players)
    change.table.game = replace(change.game, players=tuple(players))


def _book(change: Change, user: int) -> Book:
    return Book(change.work, user, change.table.group, change.table.id)
