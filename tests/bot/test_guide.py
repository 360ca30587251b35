import pytest


async def test_start_in_private_offers_to_join_a_group(club):
    club.owner.start_bot()
    await club.settle()
    welcome = club.last(club.owner.private, "I host games of Mafia")
    assert "startgroup=" in welcome.button("Add me to a group").url


async def test_help_explains_every_command_in_the_menus(club):
    ann = club.owner
    (help_text,) = await club.whisper(ann, "/help")
    await club.server.until(lambda: len(club.server.calls_to("setMyCommands")) == 9)
    menus = [*ann.menu(club.group), *ann.menu(ann.private)]
    assert {"newgame", "role"} <= {entry["command"] for entry in menus}
    assert all(f"/{entry['command']} — {entry['description']}" in help_text.text for entry in menus)


async def test_the_menus_are_in_the_users_language(open_club):
    club = await open_club(language="ru")
    await club.server.until(lambda: len(club.server.calls_to("setMyCommands")) == 9)
    assert {"command": "rules", "description": "Правила и роли"} in club.owner.menu(club.group)


@pytest.mark.parametrize(("pack", "language"), [("classic", "ru"), ("mayor", "en"), ("cattani", "ru"), ("hyper", "ru")])
async def test_the_rules_page_through_every_role(open_club, pack, language):
    club = await open_club(people=1, language=language)
    rules = club.app.services.venue.packs[pack]
    (page,) = await club.whisper(club.owner, f"/rules {pack}")
    overview = page.text
    await club.press(club.owner, page, page.labels[0])

    seen = set()
    while page.text not in seen:
        seen.add(page.text)
        await club.press(club.owner, page, "›")

    assert len(seen) == len(rules.roles) + len(rules.faces)
    await club.press(club.owner, page, club.words.plain("button-back"))
    assert page.text == overview


async def test_a_player_has_his_own_language_beside_the_groups(club):
    bo = club.people[1]
    await club.whisper(bo, "/language")
    await club.tap(bo, "Русский")
    await club.restart()
    await club.begin()
    assert club.last(bo.private, "Ваша роль")
    assert club.last(club.owner.private, "Your role")
    assert club.last(club.group, "Night 1")


async def test_an_admin_sets_the_groups_language_also_for_the_running_game(club):
    await club.begin(players=club.people[:4])
    (menu,) = await club.say(club.people[5], "/language")
    assert "admins" in (await club.press(club.people[5], menu, "Русский")).text

    await club.press(club.owner, menu, "Русский")
    await club.skip()

    assert club.last(club.group, "День 1")


async def test_the_operators_language_serves_those_who_have_none(open_club):
    club = await open_club(language="de", people=1, default_language="ru")
    (reply,) = await club.whisper(club.owner, "/help")
    assert "Как играть" in reply.text


@pytest.mark.parametrize(("players", "line"), [(3, "Нужен ещё 1 игрок."), (1, "Нужно ещё 3 игрока.")])
async def test_russian_plurals(open_club, players, line):
    club = await open_club(people=players, language="ru")
    lobby = await club.open_lobby()
    await club.flush()
    assert line in lobby.text
