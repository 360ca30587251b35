"""Every action of every role can be sent on buttons. Random play finds a moment at which each one is legal."""

import pytest
from msgspec.structs import replace

from tgmafia.engine import Give, Text, form_for
from tgmafia.features import game
from tgmafia.features.game.buttons import BallotTap, PanelAct, PanelTap
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.timing.schedule import show_phase
from tgmafia.packs import load_pack
from tgmafia.telegram.keyboards import pack_value
from tgmafia.testing import random_game

NEVER_SENT = "shadow"


def moments_for_each_action(pack, size):
    declared = {(role.id, id(action)) for role in pack.roles for action in role.actions if action.id != NEVER_SENT}
    declared |= {(None, id(action)) for action in pack.common_actions}
    options = {option.id: "heir" for option in pack.options if "heir" in getattr(option, "choices", ())}
    found = {}
    for seed in range(100):
        for moment in random_game(pack, seed, size, options):
            if isinstance(moment.given, Give):
                action = form_for(pack, moment.before, moment.given.seat, moment.given.action).action
                role = None if action in pack.common_actions else moment.before.player(moment.given.seat).role
                found.setdefault((role, id(action)), moment)
        if declared <= found.keys():
            return list(found.values())
    names = {id(action): action.id for action in pack.actions}
    raise AssertionError(f"never legal: {[(role, names[action]) for role, action in declared - found.keys()]}")


async def press_matching(club, person, **wanted):
    """Press the button on his panel that stands for this, if there is one."""
    panel = club.panel(person)
    for button in panel.buttons:
        if (button.callback_data or "").startswith("p:"):
            tap = PanelTap.unpack(button.callback_data)
            if all(getattr(tap, name) == value for name, value in wanted.items()):
                await person.forge(panel, button.callback_data)
                await club.settle()
                return True
    return False


async def send_on_panel(club, person, order):
    if not await press_matching(club, person, act=PanelAct.BEGIN, action=order.action):
        await press_matching(club, person, act=PanelAct.MOVES)
        await press_matching(club, person, act=PanelAct.BEGIN, action=order.action)
    for position, value in enumerate(order.args):
        if isinstance(value, Text):
            await club.whisper(person, value.value)
        else:
            assert await press_matching(
                club, person, action=order.action, position=position, value=pack_value(value)
            ), (order, club.panel(person))
    await press_matching(club, person, act=PanelAct.FINISH)
    await press_matching(club, person, act=PanelAct.CONFIRM)


async def send_on_ballot(club, person, order):
    value = pack_value(order.args[0]) if order.args else ""
    data = BallotTap(game=club.table.id, turn=club.game.turn, action=order.action, value=value).pack()
    (ballot,) = [m for m in club.messages(club.group) if data in [button.callback_data for button in m.buttons]]
    await person.forge(ballot, data)


@pytest.mark.parametrize(("name", "size"), [pytest.param("hyper", 16, marks=pytest.mark.slow), ("mayor", 25)])
async def test_every_action_can_be_sent_on_buttons(open_club, name, size):
    pack = load_pack(name)
    club = await open_club(people=size, features=(game.feature,))
    await club.begin(name)

    for number, moment in enumerate(moments_for_each_action(pack, size), 2):
        order, person = moment.given, club.person_in(moment.given.seat)
        on_ballot = form_for(pack, moment.before, order.seat, order.action).action.on_ballot
        async with club.app.runtime.tables.change(club.table.id) as change:
            change.table.game = replace(moment.before, turn=number)
            change.show_panel(order.seat)
            show_phase(change, rank=Rank.ESSENTIAL)
        await club.settle()

        await (send_on_ballot if on_ballot else send_on_panel)(club, person, order)

        new = club.game.orders[len(moment.before.orders) - len(moment.step.replaced) :]
        assert (order.seat, order.action, order.args) in [(sent.seat, sent.action, sent.args) for sent in new], (
            club.panel(person)
        )
