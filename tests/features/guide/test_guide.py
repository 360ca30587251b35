import pytest

from tests.bot.finding import button_on
from tests.bot.texts import text


async def test_start_in_private_offers_to_join_a_group(club):
    club.owner.start_bot()
    await club.settle()
    welcome = club.last(club.owner.private, text("welcome-private"))
    assert "startgroup=" in button_on(welcome, text("button-add-to-group")).url


async def test_help_explains_every_command_in_the_menus(club):
    ann = club.owner
    (help_text,) = await club.whisper(ann, "/help")
    await club.server.until(lambda: len(club.server.calls_to("setMyCommands")) == 9)
    menus = [*ann.menu(club.group), *ann.menu(ann.private)]
    assert {"newgame", "role"} <= {entry["command"] for entry in menus}
    assert all(text("help-line", name=each["command"], about=each["description"]).is_in(help_text) for each in menus)


async def test_the_menus_are_in_the_users_language(open_club):
    club = await open_club(language="ru")
    await club.server.until(lambda: len(club.server.calls_to("setMyCommands")) == 9)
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
