"""The books balance, and agree with the games."""

from collections import Counter

from tgmafia.engine import POINTS
from tgmafia.features.money.ledger import BANK, HOUSE, in_game


def unbalanced_books(town, tables):
    records, summed = town.records, Counter()
    entries = records.rows("SELECT user, group_id, source, target, asset, amount FROM ledger")
    for user, group, source, target, asset, amount in entries:
        summed[user * (source != HOUSE), group, source, asset] -= amount
        summed[user * (target != HOUSE), group, target, asset] += amount
    held = {row[:4]: row[4] for row in records.rows("SELECT user, group_id, pocket, asset, amount FROM holdings")}
    if held != {place: amount for place, amount in summed.items() if amount}:
        yield "the books do not balance: the holdings are not the sum of the ledger"
    if records.rows("SELECT * FROM stakes") or any(pocket.startswith(in_game("")) for *_, pocket, _ in held):
        yield "the books do not balance: money is left in a game that has ended"
    for person, deposits in town.deposits.items():
        if sum(held.get((person.id, group.id, BANK, POINTS), 0) for group in town.groups) > deposits:
            yield f"the books do not balance: a deposit of {person.name} counted twice"
    for table in tables:
        if table.game and not table.practice and records.packs[table.pack].starting_wallet is not None:
            yield from _wrong_payouts(records, table)


def _wrong_payouts(records, table):
    for seat, user in table.humans.items():
        player = table.state.player(seat)
        owned = Counter(player.items) + Counter({POINTS: player.wallet})
        sql = "SELECT asset, amount FROM ledger WHERE (game, user, reason) = (?, ?, 'end')"
        if (paid := dict(records.rows(sql, table.id, user))) != dict(owned):
            yield f"the books do not balance: seat {seat} ended with {dict(owned)}, and was paid {paid}"
