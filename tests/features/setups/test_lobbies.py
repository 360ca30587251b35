import pytest

from tests.bot.texts import text
from tests.features.setups.hosts import NURSE, keep, of_open, open_shelf, save, tap
from tgmafia.packs import require_pack
from tgmafia.storage import Transaction

KIT = require_pack("open").kit


@pytest.fixture
async def club(open_club):
    return await open_club(people=2)


async def offered(club, lobby):
    """The stock setups on all of the lobby's pages."""
    await club.flush()
    found = set()
    for _ in range(4):
        found |= {b.callback_data.split(":")[-1] for b in lobby.buttons if (b.callback_data or "").startswith("sus:")}
        if any(map(text("setup-button-more").is_in, lobby.labels)):
            await club.press(club.owner, lobby, text("setup-button-more"))
    return found


async def test_the_lobby_offers_the_stock_setups_that_fit_and_shows_what_may_be_in_play(club):
    ann = club.owner
    lobby = await club.open_lobby()
    assert await offered(club, lobby) == set()
    await club.press(ann, lobby, of_open("pack"))
    assert await offered(club, lobby) == set(KIT.setups)
    await club.say(ann, "/addbot 7")
    assert await offered(club, lobby) == {name for name, setup in KIT.setups.items() if setup.sizes[-1] >= 9}

    while not any(map(of_open("stock-matrix6").is_in, lobby.labels)):
        await club.press(ann, lobby, text("setup-button-more"))
    assert text("denied-host-only").is_in(await club.press(club.people[1], lobby, of_open("stock-matrix6")))
    await club.press(ann, lobby, of_open("stock-matrix6"))
    assert all(of_open(f"role-{role}").is_in(lobby) for cast in KIT.setups["matrix6"].casts for role in cast)
    assert lobby.text.count("•") == 6
    assert await offered(club, lobby) == set()
    await club.press(ann, lobby, text("setup-button-another"))
    assert "chaos" in await offered(club, lobby)
    await club.say(ann, "/begin")
    assert (club.game.phase, club.table.own_setup) == ("discussion", KIT.setups["matrix6"])


async def test_a_lobby_has_no_more_rows_than_a_small_phone_shows(open_club):
    club = await open_club(people=1, language="ru")
    await keep(club, NURSE, "Наша долгая ночная смена")
    await save(club, club.owner, "Пятница до самого утра")
    lobby = await club.open_lobby("open")
    more, games, classic = text("setup-button-more"), text("setup-button-games"), text("pack", of="classic")
    for label in (more, more, games, classic, text("setup-button-list", count=2), "Пятница"):
        await club.flush()
        assert len(lobby.keyboard) <= 9
        await club.press(club.owner, lobby, label)
    assert (club.table.setup, len(lobby.keyboard)) == ("Пятница до самого утра", 9)


@pytest.mark.parametrize("typed", ["semi_nightless", "Semi Nightless", "тихие ночи"])
async def test_a_stock_setup_is_opened_by_its_id_or_title(club, typed):
    lobby = await club.open_lobby(typed, players=[])
    assert club.table.own_setup == KIT.setups["semi_nightless"]
    assert of_open("option-first_kill").is_in(lobby)


async def test_play_again_tells_a_stock_setup_from_the_groups_own_of_that_name(club):
    ann = club.owner
    await club.begin("dethy", computers=3)
    await keep(club, NURSE, "Dethy")
    await club.say(ann, "/stopgame")
    await club.vote(ann, text("button-rematch"))
    assert club.table.own_setup == KIT.setups["dethy"]


async def test_a_table_between_two_sizes_waits_for_the_larger(club):
    await keep(club, NURSE)
    lobby = await club.open_lobby("ours")
    await club.say(club.owner, "/addbot 4")
    await club.flush()
    assert text("lobby-deal", count=7).is_in(lobby)
    assert text("lobby-needed", missing=1).is_in(lobby)
    assert text("setup-sizes", sizes="5, 7").is_in(lobby)
    assert text("denied-too-few", missing=1).is_in((await club.say(club.owner, "/begin"))[0])


async def test_a_running_game_keeps_its_own_copy_and_its_rules_page(club):
    ann = club.owner
    await keep(club, NURSE)
    await club.begin("ours", computers=5)
    await keep(club, NURSE.replace("protect", "shoot"))
    await club.press(ann, rules := (await club.say(ann, "/rules ours"))[0], "Nurse")
    assert of_open("action-shoot.does").is_in(rules)
    await open_shelf(club, ann)
    await tap(club, ann, text("setup-button-delete"), text("setup-button-delete"))
    await club.restart()

    for rules in (await club.say(ann, "/rules"))[0], (await club.whisper(ann, "/rules"))[0]:
        assert not of_open("role-cop").is_in(" ".join(rules.labels))
        await club.press(ann, rules, "Nurse")
        assert of_open("action-protect.does").is_in(rules)
    assert list(club.game.memory.roles["nurse"].abilities) == ["protect"]


async def test_the_rules_list_every_stock_role_by_its_side(club):
    ann, found = club.owner, set()
    (rules,) = await club.whisper(ann, "/rules open")
    for side in KIT.sides:
        await club.press(ann, rules, "\u00a0" + of_open(f"side-{side}"))
        while (
            new := {b.callback_data[7:] for b in rules.buttons if b.callback_data.startswith("r:open:")} - found - {""}
        ):
            found |= new
            if "›" in rules.labels:
                await club.press(ann, rules, "›")
        await club.press(ann, rules, text("button-back"))
    assert found == set(KIT.roles)


async def test_a_setup_and_a_button_of_the_release_still_deal_its_cast(club):
    transaction, cast = Transaction(), b'["don","doctor","jester","citizen"]'
    row = (club.group.id, "old", "Old", "classic", cast)
    transaction.write("INSERT INTO setups (group_id, key, name, pack, roles) VALUES (?, ?, ?, ?, ?)", *row)
    await club.app.runtime.db.commit(transaction)
    lobby = await club.open_lobby("matrix6")
    await club.owner.forge(lobby, f"sul:{club.table.id}:1")
    await club.say(club.owner, "/addbot 9")
    await club.say(club.owner, "/begin")
    assert sorted(player.role for player in club.game.players) == ["citizen", "doctor", "don", "jester"]
