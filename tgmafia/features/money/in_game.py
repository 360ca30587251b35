"""Money in a game. A wallet goes in whole at the deal and comes out at the end, so it is never in two places."""

from collections import Counter

from tgmafia.engine import POINTS, Seat, SetWallet, Transfer
from tgmafia.features.money import ledger, queries
from tgmafia.features.money.ledger import HOUSE, WALLET, Book
from tgmafia.hosting.play import fairness
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import Transaction, regulars

TAG = "#"
"""Reasons that end in the same `#tag` are a payment and its refund, which goes to the person who paid."""


async def bring_wallets(runtime: BaseRuntime, table: Table, transaction: Transaction) -> dict[Seat, SetWallet]:
    return {seat: await _bring(runtime, table, transaction, seat) for seat in table.humans}


async def record_transfers(change: Change) -> None:
    """An observer, so that the ledger is written in the transaction of the step that moves it."""
    table, before = change.table, change.before
    if change.is_abandoned:
        if await queries.holds_wallets(change.runtime.db, table.id):
            _pay_out(change)
        return
    if table.game is None or change.pack.starting_wallet is None:
        return
    played = before if before and before.game else table
    if table.counts:
        for transfer in [transfer for _, done in change.steps for transfer in done.transfers]:
            await _enter(change, transfer, played.occupant(transfer.seat).user)
    if played.occupants != table.occupants:
        await _swap_wallets(change, played)
    if change.ended_game and table.counts:
        _pay_out(change)


async def _bring(runtime: BaseRuntime, table: Table, transaction: Transaction, seat: Seat) -> SetWallet:
    """In a practice game, this is only a copy."""
    pack, user = table.pack_in(runtime.packs), table.humans[seat]
    grant = pack.starting_wallet or 0
    wallet = (await ledger.holdings(runtime.db, user, table.group, grant))[WALLET]
    items = Counter({item: wallet[item] for item in pack.shop})
    if table.counts:
        book = Book(transaction, user, table.group, table.id)
        book.open(grant)
        for asset in (POINTS, *items):
            book.move(WALLET, ledger.in_game(table.id), wallet[asset], "deal", asset)
        queries.open_stake(transaction, table.id, user, table.group, wallet[POINTS])
        regulars.note(transaction, user, table.group, table.occupant(seat).name, table.title)
    return SetWallet(seat, wallet[POINTS], tuple(items.elements()))


async def _enter(change: Change, transfer: Transfer, holder: int | None) -> None:
    """A computer player's money is the house's, so it needs no entry."""
    game_id, owner = change.table.id, holder
    _, is_tagged, tag = transfer.reason.partition(TAG)
    is_income = transfer.asset == POINTS and transfer.amount > 0
    if is_income and is_tagged:
        owner = await ledger.payer(change.runtime.db, game_id, TAG + tag) or holder
    if owner != holder and change.table.is_running:
        player = change.game.player(transfer.seat)
        change.apply(SetWallet(player.seat, player.wallet - transfer.amount, player.items))
    if owner is not None:
        _book(change, owner).move(HOUSE, ledger.in_game(game_id), transfer.amount, transfer.reason, transfer.asset)
        if is_income and not is_tagged:
            queries.note_earnings(change.transaction, game_id, owner, transfer.amount)


async def _swap_wallets(change: Change, before: Table) -> None:
    """A substitute plays with his own wallet. That of the one who left waits in the game, out of anyone's reach."""
    table = change.table
    for seat, (old, new) in enumerate(zip(before.occupants, table.occupants, strict=True), 1):
        if old.user != new.user:
            brought = await _bring(change.runtime, table, change.transaction, seat) if new.user else SetWallet(seat, 0)
            change.apply(brought)


def _pay_out(change: Change) -> None:
    interveners = fairness.interveners(change)
    for user in change.table.insiders if fairness.ANONYMOUS in interveners else interveners:
        _book(change, user).forfeit_gains()
    queries.close_stakes(change.transaction, change.table.id)
    for user in change.table.insiders:
        book = _book(change, user)
        book.empty(ledger.in_game(change.table.id), WALLET, "end")
        book.publish_wealth()


def _book(change: Change, user: int) -> Book:
    return Book(change.transaction, user, change.table.group, change.table.id)
