"""Whole games of `classic` at the cost of a few commits, for what needs many of them."""

from tests.features.money.books import substitute
from tgmafia.engine import Give
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.lobby import lobby
from tgmafia.hosting.play import dealing, fairness, orders, phases
from tgmafia.hosting.table import Occupant, Table
from tgmafia.storage import Transaction


async def deal(club, players=None):
    """The first is the host and the don, and the rest are citizens."""
    players, runtime = players or club.people, club.app.runtime
    group = runtime.groups.id_of(club.group.id)
    table = Table(
        id=runtime.new_game_id(),
        group=group,
        topic=club.topic,
        title=club.group.title,
        language=club.words.language,
        settings=await runtime.groups.settings(group),
        pack="classic",
        pace=Pace.LIVE,
        host=Occupant(players[0].id, players[0].name),
        cast=("don", *["citizen"] * (len(players) - 1)),
    )
    async with runtime.tables.create(table, Transaction()) as change:
        for person in players:
            lobby.join(change, person.id, person.name, ())
        await dealing.begin(change)
        (don,) = change.game.seats_of(role="don")
        seated = list(change.table.occupants)
        seated[0], seated[don - 1] = seated[don - 1], seated[0]
        change.table.occupants = tuple(seated)


async def hang_the_don(club):
    """The town wins on the first day."""
    async with club.app.runtime.tables.change(club.table.id) as change:
        (don,), voter = change.game.seats_of(role="don"), change.game.seats_of(role="citizen")[-1]
        while change.game.phase != "vote":
            phases.close_phase(change)
        for move in (Give(voter, "vote", (don,)), Give(voter, "verdict", ("yes",))):
            orders.give(change, move)
            phases.close_phase(change)
    assert club.table is None
    await club.settle()


async def first_loses(club, players=None, *, times=1):
    """All but the first of them win."""
    for _ in range(times):
        await deal(club, players)
        await hang_the_don(club)


async def play_flawed(club, flaw):
    """A computer takes a seat, or the host tampers. The host loses."""
    await deal(club)
    if flaw == "computer":
        await substitute(club, club.people[1])
    else:
        async with club.app.runtime.tables.change(club.table.id) as change:
            fairness.note_intervention(change, club.owner.id, club.owner.name)
    await hang_the_don(club)
