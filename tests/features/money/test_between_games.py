"""The wallet, the bank and the shop, and an admin's reset."""

import pytest

from tests.bot.finding import press
from tests.bot.texts import text
from tests.features.money.books import assert_books_balance, first_night, owned
from tgmafia.features.money import wallets
from tgmafia.hosting.denied import Denied
from tgmafia.storage import Transaction


async def open_account(club, person, group=None):
    (pointer,) = await club.say(person, "/balance", group)
    person.follow(pointer, club.words.plain("button-money-open"))
    await club.settle()


async def test_a_balance_asked_for_in_the_group_is_shown_only_in_private(club):
    await open_account(club, club.owner)
    (answer,) = await club.say(club.owner, "/bank 500")

    assert text("money-wallet", amount=100).is_in(club.messages(club.owner.private)[0])
    assert text("denied-wallet-short", amount=100).is_in(club.last(club.owner.private))
    assert answer.text == club.messages(club.group)[-2].text
    assert not club.all_with(club.group, "100")


async def test_the_bank_works_on_buttons_and_a_repeated_tap_moves_nothing(club):
    ann = club.owner
    await open_account(club, ann)
    await club.tap(ann, text("button-money-bank"))
    bank = club.last(ann.private)
    press(ann, bank, text("button-money-deposit", amount=50))
    await club.press(ann, bank, text("button-money-deposit", amount=50))
    assert await owned(club, ann) == {"wallet": 50, "bank": 50}

    await club.tap(ann, text("button-money-withdraw", amount=10))
    assert await owned(club, ann) == {"wallet": 60, "bank": 40}


async def test_the_bank_takes_typed_amounts_and_refuses_bad_ones(open_club):
    club = await open_club(language="ru")
    ann = club.owner
    await open_account(club, ann)
    for line, banked in [("/bank 35", 35), ("/bank -5", 30), ("!!BANK снять 10", 20), ("/bank положить ВСЕ", 100)]:
        (answer,) = await club.whisper(ann, line)
        assert text("money-bank", amount=banked, language="ru").is_in(answer)
    for amount in ("1", "-101", "0", "-1.5", "1e2", "--5", "9" * 30, "lots"):
        await club.whisper(ann, f"/bank {amount}")
    assert await owned(club, ann) == {"bank": 100}


async def test_the_shop_sells_one_of_each_item_to_whoever_has_the_price(club):
    ann = club.owner
    await open_account(club, ann)
    (shop,) = await club.whisper(ann, "/shop")
    press(ann, shop, text("item-firewall", of="cattani"))
    again = await club.press(ann, shop, text("item-firewall", of="cattani"))
    (too_dear,) = await club.whisper(ann, "/shop Antikiller")

    assert text("denied-item-owned").is_in(again)
    assert text("denied-wallet-short", amount=50).is_in(too_dear)
    assert await owned(club, ann) == {"wallet": 50, "firewall": 1}


async def test_someone_with_several_groups_is_asked_which_and_cannot_name_another(club):
    ann, bo = club.people[:2]
    second = ann.create_group("Saturday", [])
    await open_account(club, ann)
    await open_account(club, ann, second)
    (question,) = await club.whisper(ann, "/bank 30")
    await club.press(ann, question, "Saturday")
    (other,) = await club.whisper(ann, "/balance")
    await club.press(ann, other, "Friday")
    (hint,) = await club.whisper(bo, "/balance")

    assert "Saturday" in question.text
    assert text("money-bank", amount=30).is_in(question)
    assert text("money-bank", amount=0).is_in(other)
    assert text("denied-not-your-group").is_in(await bo.forge(hint, question.buttons[0].callback_data))
    assert text("denied-not-your-group").is_in((await club.whisper(bo, f"/start money_bank_{-second.id}"))[0])


async def test_a_reset_can_be_undone_once_and_waits_for_the_game_to_end(club):
    ann, runtime = club.owner, club.app.runtime
    await open_account(club, ann)
    await club.whisper(ann, "/shop firewall")
    await club.whisper(ann, "/bank 30")

    async def do(action, *receipt):
        transaction = Transaction()
        result = await action(runtime, runtime.tables, transaction, club.group.id, ann.id, *receipt)
        await runtime.db.commit(transaction)
        return result

    receipt = await do(wallets.reset_points)
    assert await owned(club, ann) == {"wallet": 100}
    await do(wallets.undo_reset, receipt)
    assert await owned(club, ann) == {"wallet": 20, "bank": 30, "firewall": 1}
    with pytest.raises(Denied, match="reset-gone"):
        await do(wallets.undo_reset, receipt)
    await first_night(club)
    with pytest.raises(Denied, match="in-game"):
        await do(wallets.reset_points)
    await assert_books_balance(runtime.db)
