"""Every move of every stock role is sent from the buttons of its holder's private chat."""

from collections import Counter

import pytest

from tests.bot.texts import text
from tests.features.setups.hosts import keep, of_open
from tgmafia.engine import forms
from tgmafia.features.game.buttons import PanelAct, PanelTap
from tgmafia.hosting.play import orders
from tgmafia.packs import require_pack

PACK = require_pack("open")
MOVERS = [role.id for role in PACK.roles if role.actions]
TABLES = 3


async def send(club, person, action):
    """Presses whichever button leads on, until the order stands."""
    seat = club.seat(person)
    for _ in range(8):
        if any((order.seat, order.action) == (seat, action) for order in club.game.orders):
            return
        panel = club.panel(person)
        taps = {b.text: PanelTap.unpack(b.callback_data) for b in panel.buttons if (b.callback_data or "")[:2] == "p:"}
        onward = (PanelAct.BEGIN, PanelAct.CHOOSE, PanelAct.CONFIRM)
        labels = [label for label, tap in taps.items() if tap.action == action and tap.act in onward]
        await club.press(person, panel, labels[0] if labels else text("button-change"))
    raise AssertionError(f"{action} could not be sent: {club.panel(person)}")


async def begin(open_club, roles, options="{}"):
    club = await open_club(people=len(roles))
    await keep(club, f"options: {options}\ncasts: [{dict(Counter(roles))}]")
    await club.begin("ours")
    return club


@pytest.mark.parametrize("table", range(TABLES))
async def test_the_moves_of_each_role(open_club, table):
    roles = MOVERS[table::TABLES]
    # A stranger who is all of the mafia would be let in, so a goon is always there.
    club = await begin(open_club, [*roles, "goon", "citizen"])
    unsent = {(player.seat, action.id) for player in club.game.players for action in PACK.role(player.role).actions}
    strangers = {seat for seat, _ in unsent if "stranger" in PACK.designs[club.game.player(seat).role].traits}
    unsent -= {(seat, "kill") for seat in strangers}
    while unsent:
        assert club.game.round <= 2, unsent
        for seat, action in sorted(unsent):
            if action in (form.action.id for form in forms(PACK, club.game, seat)):
                await send(club, club.person_in(seat), action)
                unsent.remove((seat, action))
                # Or it would kill someone whose own move is still to come.
                async with club.app.runtime.tables.change(club.table.id) as change:
                    orders.withdraw(change, seat)
                await club.settle()
        await club.skip()


async def test_the_moves_of_the_day_and_of_the_hanged(open_club):
    roles = ["avenger", "goon", "citizen", "citizen", "citizen"]
    club = await begin(open_club, roles, "{start: day, trial: yes, abstaining: yes}")
    avenger, goon, citizen = club.the("avenger"), club.the("goon"), club.the("citizen")
    await club.skip_to("vote")
    await club.vote(avenger, of_open("whom-nobody"))
    assert [order.action for order in club.game.orders] == ["abstain"]
    for person in (goon, citizen):
        await club.vote(person, club.label(avenger))
    await club.skip_to("trial")
    await club.vote(goon, text("word-yes"))
    await club.skip_to("revenge")
    await club.tap(avenger, of_open("action-avenge"), club.label(citizen), text("button-confirm"))
    await club.wait(10)
    assert not club.game.player(club.seat(citizen)).alive
    await club.whisper(citizen, "It was the goon")
    await club.tap(citizen, text("button-confirm"))
    await club.skip()
    assert club.all_with(club.group, "It was the goon")
