import pytest

from tests.bot.texts import text
from tests.features.solo.alone import RESULT, Alone
from tgmafia.features.solo.wishes import Wish, read_wish
from tgmafia.hosting.denied import Denied
from tgmafia.packs import installed_packs
from tgmafia.players import Level


@pytest.mark.parametrize(
    ("typed", "wish"),
    [
        ("", Wish()),
        ("HYPER", Wish("hyper")),
        ("hard, 12 classic", Wish("classic", 12, Level.HARD)),
        ("Мэрия и мафия легко", Wish("mayor", 0, Level.EASY)),
        ("Matrix 6", Wish("matrix6")),
        ("matrix 6 9", Wish("matrix6", 9)),
        ("каттани 8", Wish("cattani", 8)),
        ("clasica 12 dificil", Wish("classic", 12, Level.HARD)),
        ("clasic", Wish("classic")),
        ("7", Wish("", 7)),
    ],
)
def test_the_words_after_the_command(typed, wish):
    assert read_wish(typed, installed_packs()) == wish


@pytest.mark.parametrize("typed", ["chess", "mafia", "classic 0", "7 8", "easy hard", "classic hyper"])
def test_words_that_name_no_one_game_are_refused(typed):
    with pytest.raises(Denied):
        read_wish(typed, installed_packs())


async def test_start_offers_it_and_a_group_is_led_to_the_private_chat(ann):
    await ann.write("/start")
    await ann.press(text("solo-button-play"))
    assert ann.table.is_running
    bo = ann.club.people[1]
    (way,) = await ann.club.say(bo, "/solo")
    assert text("card-role").is_in((await ann.club.follow(bo, way, text("solo-button-play")))[1])


async def test_a_size_that_the_rules_do_not_fit_is_refused(ann):
    assert (await ann.write("/solo hyper 5"))[0].text == text("solo-denied-size", least=10, most=16)
    assert ann.table is None


async def test_a_game_under_way_is_given_up_only_when_he_says_so(ann):
    await ann.write("/solo")
    first = ann.table.id
    await ann.write("/solo cattani")
    assert ann.table.id == first
    await ann.press(text("solo-button-anew"))
    assert ann.table.pack == "cattani"
    assert not any(first in (each.callback_data or "") for message in ann.chat for each in message.buttons)


async def test_the_menu_starts_a_stock_setup_and_the_level_is_remembered(ann):
    await ann.write("/solo")
    await ann.club.tap(ann.person, text("solo-button-menu"), text("level-easy"), text("solo-button-setups"))
    await ann.press(text("stock-c9", of="open"))
    await ann.write("/stopgame")
    assert ann.club.last(ann.person.private, RESULT)
    await ann.club.tap(ann.person, text("button-rematch"))
    assert (ann.table.own_setup, ann.table.level) == (installed_packs()["open"].kit.setups["c9"], Level.EASY)


async def test_a_bot_that_is_kept_for_some_groups_plays_with_their_members_alone(open_club):
    club = await open_club(people=1)
    club.settings["allowed_chats"] = [club.group.id]
    await club.restart()
    stranger = club.server.add_person("Stranger")
    assert (await club.whisper(stranger, "/solo"))[0].text == text("solo-denied-not-served")
    await club.whisper(club.owner, "/solo")
    assert Alone(club).table.is_running
