"""A panel is redrawn a moment after each tap, so the next tap may come from the screen before."""

import pytest

from tests.features.money.books import first_night
from tgmafia.engine import form_for, forms
from tgmafia.features.game.buttons import PanelAct, PanelTap, mark_of
from tgmafia.telegram.keyboards import pack_value


async def tap(club, seat, act, action="", position=0, value=""):
    person = club.person_in(seat)
    data = PanelTap(
        game=club.table.id, turn=club.game.turn, seat=seat, act=act, action=action, position=position, value=value
    )
    await person.forge(club.panel(person), data.pack())
    await club.settle()


async def pick_first(club, seat, action):
    value = form_for(club.app.runtime.packs[club.table.pack], club.game, seat, action).field().choices[0]
    await tap(club, seat, PanelAct.CHOOSE, action, value=pack_value(value))


def offered(club, seat):
    return {form.action.id: form.action for form in forms(club.app.runtime.packs[club.table.pack], club.game, seat)}


def standing(club, seat):
    return {order.action for order in club.game.orders_of(seat)}


@pytest.mark.parametrize("begun", [PanelAct.CAPTION, PanelAct.MOVES])
async def test_a_purchase_does_not_take_the_place_of_the_move(club, begun):
    await first_night(club)
    seat = next(seat for seat in club.game.seats if "bomb" in offered(club, seat))
    await pick_first(club, seat, "bomb")
    await tap(club, seat, begun, "bomb")

    await pick_first(club, seat, "buy")
    await tap(club, seat, PanelAct.CONFIRM, "buy", 1)

    assert standing(club, seat) == {"bomb", "buy"}


async def test_a_move_does_not_take_the_place_of_the_heir(open_club):
    club = await open_club(people=12)
    await club.configure(options={"mayor": {"succession": "heir"}})
    await club.begin("mayor")
    while not (leaders := [seat for seat in club.game.seats if {"heir"} < offered(club, seat).keys()]):
        await club.skip()
    seat = leaders[0]
    move = next(name for name, action in offered(club, seat).items() if action.params and not action.aside)
    await pick_first(club, seat, "heir")
    await tap(club, seat, PanelAct.CHANGE, "heir", value=mark_of(*club.game.orders_of(seat)))

    await pick_first(club, seat, move)

    assert standing(club, seat) == {"heir", move}
