import re

import pytest

from tests.bot.club import QUIET_FEATURES
from tests.bot.finding import button_on
from tests.bot.texts import text
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.menus import app_languages
from tgmafia.telegram.runtime import Menu, Section


async def test_start_in_private_offers_to_join_a_group(club):
    club.owner.start_bot()
    await club.settle()
    welcome = club.last(club.owner.private, text("welcome-private"))
    assert "startgroup=" in button_on(welcome, text("button-add-to-group")).url


async def test_help_and_the_menu_lead_with_the_same_few_commands(club):
    ann, bo = club.people[:2]
    await club.server.until(lambda: len(club.server.calls_to("setMyCommands")) == 3 * len(app_languages()))
    for chat, first_need in ((club.group, "newgame"), (bo.private, "role")):
        (page,) = await club.say(bo, "/help", chat)
        names = [entry["command"] for entry in bo.menu(chat)]
        assert commands_on(page) == names
        assert first_need in names
        assert len(names) <= 10
    assert "settings" in {entry["command"] for entry in ann.menu(club.group)}


async def test_every_command_is_on_the_page_that_its_feature_declares(open_club):
    def stranger(_):
        return Feature(commands={"forget": Menu.ADMINS}, section=Section.MONEY)

    club = await open_club(people=1, features=(*QUIET_FEATURES, stranger))
    (page,) = await club.whisper(club.owner, "/help")
    found = {}
    for section in Section:
        await club.press(club.owner, page, text(f"help-section-{section}"))
        found[section] = commands_on(page)
        await club.press(club.owner, page, text("button-back"))

    assert sorted(name for names in found.values() for name in names) == sorted(club.app.runtime.commands)
    assert {"shop", "forget"} <= set(found[Section.MONEY])
    (asked,) = await club.whisper(club.owner, "/help /Schedule")
    assert commands_on(asked) == found[Section.CLUB]


def commands_on(page):
    return re.findall(r"^/(\w+)", page.text, re.MULTILINE)


async def test_the_menus_are_in_the_users_language(open_club):
    club = await open_club(language="ru")
    await club.server.until(lambda: len(club.server.calls_to("setMyCommands")) == 3 * len(app_languages()))
    assert {"command": "rules", "description": text("command-rules", language="ru")} in club.owner.menu(club.group)


@pytest.mark.parametrize(("pack", "language"), [("classic", "ru"), ("mayor", "en"), ("cattani", "ru"), ("hyper", "ru")])
async def test_the_rules_page_through_every_role(open_club, pack, language):
    club = await open_club(people=1, language=language)
    rules = club.app.runtime.packs[pack]
    (page,) = await club.whisper(club.owner, f"/rules {pack}")
    overview = page.text
    await club.press(club.owner, page, page.labels[0])

    seen = set()
    while page.text not in seen:
        seen.add(page.text)
        await club.press(club.owner, page, text("button-next"))

    assert len(seen) == len(rules.roles) + len(rules.faces)
    await club.press(club.owner, page, club.words.plain("button-back"))
    assert page.text == overview


async def test_a_player_has_his_own_language_beside_the_groups(club):
    bo = club.people[1]
    await club.whisper(bo, "/language")
    await club.tap(bo, text("language-name", language="ru"))
    await club.restart()
    await club.begin()
    assert club.last(bo.private, text("card-role", language="ru"))
    assert club.last(club.owner.private, text("card-role", language="en"))
    assert club.last(club.group, text("phase-night", round=1, language="en"))


async def test_an_admin_sets_the_groups_language_also_for_the_running_game(club):
    await club.begin(players=club.people[:4])
    (menu,) = await club.say(club.people[5], "/language")
    assert text("denied-admins-only").is_in(
        await club.press(club.people[5], menu, text("language-name", language="ru"))
    )

    await club.press(club.owner, menu, text("language-name", language="ru"))
    await club.skip()

    assert club.last(club.group, text("phase-discussion", round=1, language="ru"))


async def test_the_operators_language_serves_those_who_have_none(open_club):
    club = await open_club(language="de", people=1, default_language="ru")
    (reply,) = await club.whisper(club.owner, "/help")
    assert text("help", language="ru").is_in(reply)


@pytest.mark.parametrize("players", [3, 1])
async def test_russian_plurals(open_club, players):
    club = await open_club(people=players, language="ru")
    lobby = await club.open_lobby()
    await club.flush()
    assert text("lobby-needed", missing=4 - players, language="ru").is_in(lobby)


@pytest.mark.parametrize(("language", "title"), [("ru", "мэрия и мафия"), ("es", "la alcaldia y la mafia")])
async def test_the_rules_can_be_asked_for_by_their_title(open_club, language, title):
    club = await open_club(people=1, language=language)
    by_id = (await club.whisper(club.owner, "/rules mayor"))[0].text
    assert (await club.whisper(club.owner, f"/rules {title}"))[0].text == by_id
    assert (await club.whisper(club.owner, "/rules"))[0].text != by_id
