"""Short games of cattani, and a look into the books."""

from collections import Counter

from tgmafia.features.money.ledger import HOUSE
from tgmafia.features.substitutes import offers
from tgmafia.hosting.play import seats

NO_ESCAPE = {"cattani": {"escape_chance": 0.0}}


async def confirm_roles(club):
    for seat in club.table.humans:
        person = club.person_in(seat)
        person.say(person.private, "!да")
    await club.settle()
    if club.game.phase != "night":
        await club.skip_to("night")


async def first_night(club, players=None, *, computers=0, **settings):
    await club.configure(options=NO_ESCAPE, **settings)
    await club.begin("cattani", players, computers=computers)
    await confirm_roles(club)


async def town_wins(club):
    """The inspector shoots the only mafioso. He earns 40, and each citizen 30."""
    await club.whisper(club.the("inspector"), f"!!{club.game.seats_of(role='mafioso')[0]}")
    await club.skip()
    assert club.table is None


async def substitute(club, leaver, newcomer=None):
    """With no newcomer, a computer player takes the seat."""
    seat = club.seat(leaver)
    if newcomer:
        await club.whisper(newcomer, "/start")
    async with club.app.runtime.tables.change(club.table.id) as change:
        if newcomer:
            offers.offer(change, seat)
            offers.step_in(change, seat, newcomer.id, newcomer.name, [])
        else:
            seats.give_to_computer(change, seat)
    await club.settle()


async def read(club, sql, *parameters):
    return await club.app.runtime.db.read(sql, *parameters)


async def owned(club, person):
    """Outside any game, such as {"wallet": 20, "bank": 30, "firewall": 1}."""
    rows = await read(
        club, "SELECT pocket, asset, amount FROM holdings WHERE user = ? AND pocket IN ('wallet', 'bank')", person.id
    )
    return {pocket if asset == "points" else asset: amount for pocket, asset, amount in rows}


async def assert_books_balance(db):
    """The holdings, the house's included, are exactly what the entries add up to."""
    replayed = Counter()
    for user, group, source, target, asset, amount in await db.read(
        "SELECT user, group_id, source, target, asset, amount FROM ledger"
    ):
        replayed[0 if source == HOUSE else user, group, source, asset] -= amount
        replayed[0 if target == HOUSE else user, group, target, asset] += amount
    assert replayed == Counter({tuple(row[:4]): row[4] for row in await db.read("SELECT * FROM holdings")})
