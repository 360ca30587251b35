"""The card's button for a role's full text, and a pack's shortcuts."""

import pytest

from tests.bot.texts import text
from tgmafia.engine import Number
from tgmafia.features import game
from tgmafia.features.game.buttons import FullRoleTap, ShortcutTap

IN_FULL = text("button-full-role")


def hyper(key, **variables):
    return text(key, of="hyper", **variables)


@pytest.fixture
async def big_club(open_club):
    club = await open_club(people=10, features=(game.feature,))
    await club.begin("hyper")
    return club


async def test_the_full_text_comes_as_a_new_message_even_after_the_game(big_club):
    club, fox = big_club, big_club.the("fox")
    lies = hyper("remark-fox-false_trail")
    card = club.last(fox.private, button=IN_FULL)
    assert hyper("role-fox.card").is_in(card)
    assert not lies.is_in(card)

    await club.say(club.owner, "/stopgame")
    await club.restart()
    await club.press(fox, card, IN_FULL)

    full = club.messages(fox.private)[-1]
    assert lies.is_in(full)
    assert full.id != card.id
    assert not hyper("role-fox").is_in(full.text.splitlines()[0])

    for rules, face in (("gone", "fox"), ("hyper", "gone")):
        answer = await fox.forge(card, FullRoleTap(rules=rules, face=face, language="xx").pack())
        assert answer.text == text("denied-expired")


async def test_a_card_that_says_it_all_has_no_such_button(club):
    await club.begin("classic")
    card = club.last(club.owner.private, text("card-role"))
    assert not any(IN_FULL.is_in(button) for button in card.buttons)


async def test_a_shortcut_gives_the_note_that_a_player_would_build_by_hand(big_club):
    club, saf, uranium = big_club, big_club.the("saf"), big_club.the("uranium")
    await club.skip_to("night")
    await club.tap(saf, hyper("action-talk"), club.label(uranium))
    await club.skip_to("night")
    panel = club.panel(saf)
    (shortcut,) = [each for each in panel.buttons if hyper("remark-true_note-named", night=1).is_in(each)]
    assert len(shortcut.text) <= 32
    public = len(club.messages(club.group))

    await club.tap(saf, shortcut.text, hyper("signature-none"))
    assert not club.game.orders
    await club.tap(saf, text("button-confirm"))

    (order,) = club.game.orders
    assert (order.action, order.args) == ("note", (Number(1), "saf", "talk", club.seat(uranium), "yes", "none"))
    assert len(club.messages(club.group)) == public
    again = ShortcutTap(game=club.table.id, turn=club.game.turn, shortcut="0").pack()
    assert (await saf.forge(panel, again)).text == text("denied-outdated")
