"""/settings."""

import pytest
from msgspec.structs import asdict

from rulepacks.classic.pack import Classic
from tgmafia.engine import Chance, Flag, OneOf, Whole
from tgmafia.hosting.groups import GroupSettings
from tgmafia.telegram.preferences.contents import Contents
from tgmafia.telegram.preferences.items import Dial
from tgmafia.telegram.preferences.view import SettingsTap


async def stored(club):
    return await club.app.services.venue.groups.settings(club.group.id)


async def choose(club, *labels):
    """Open the menu and press these buttons in turn. Returns the menu and the last answer."""
    (menu,) = [m for m in await club.say(club.owner, "/settings") if m.text.startswith("⚙️")]
    answer = None
    for label in labels:
        answer = await club.press(club.owner, menu, label)
    return menu, answer


async def test_every_setting_is_changed_on_one_message(club):
    walk = (
        "Time zone/Europe/Berlin/Back/Games/Default rules/City Hall/Default pace/Daily/Table size/12/Anyone/early/idle/"
        "Practice/Back/Timing/Live/Lobby/5 min/Classic/Night/90 s/Back/Back/Slow phase/8 hours/Daily closing/18:00/"
        "09:00/Back/daily lobby/7 days/Back/Silence/are out/night/floor/not playing/Back/Roles/Classic/Secret votes/"
        "Back/Back/Language/Русский/Готово"
    )
    menu, _ = await choose(club, *walk.split("/"))

    expected = GroupSettings(
        language="ru",
        time_zone="Europe/Berlin",
        pack="mayor",
        pace="daily",
        anyone_opens=True,
        max_players=12,
        lobby_seconds=300,
        lobby_days=7,
        phase_seconds={"classic": {"night": 90}},
        slow_hours=8,
        closing_hours=(18, 21),
        silence_out=False,
        silence_asleep=False,
        silence_out_of_turn=False,
        silence_onlookers=True,
        early_night=True,
        remove_idle=False,
        practice_counts=True,
        options={"classic": {"secret_votes": True}},
    )
    assert await stored(club) == expected
    assert [name for name, default in asdict(GroupSettings()).items() if getattr(expected, name) == default] == []
    assert club.all_with(club.group, "⚙️") == [menu]
    assert (menu.text.startswith("⚙️ Настройки сохранены"), menu.labels) == (True, [])


async def test_only_admins_open_and_use_the_menu_and_anonymous_ones_too(club):
    ann, bo = club.people[:2]
    (refusal,) = await club.say(bo, "/settings")
    (as_channel,) = await club.say(bo, "/settings", as_channel=bo.create_channel("News"))
    assert refusal.text == as_channel.text == "Only the group's admins can do that."

    (menu,) = await club.say(ann, "/settings", anonymously=True)
    await club.press(ann, menu, "Games")
    assert (await club.press(bo, menu, "Anyone")).text == refusal.text
    assert not (await stored(club)).anyone_opens

    await club.press(ann, menu, "Anyone")
    await club.say(bo, "/newgame")
    assert club.table.is_hosted_by(bo.id)


async def test_a_time_zone_can_be_typed(club):
    for typed, zone in (("europe/berlin", "Europe/Berlin"), ("New York", "America/New_York"), ("utc", "UTC")):
        (reply,) = await club.say(club.owner, f"/settings timezone {typed}")
        assert zone in reply.text
        assert (await stored(club)).time_zone == zone
    for typed in ("timezone", "timezone Mars/Olympus", "timezone Europe", "colour red"):
        (reply,) = await club.say(club.owner, f"/settings {typed}")
        assert "/settings timezone Europe/Berlin" in reply.text
    assert (await stored(club)).time_zone == "UTC"


async def test_options_of_every_kind_are_set_on_buttons(club):
    menu, _ = await choose(club, "Roles", "City Hall", "First turn", "Night", "Ghosts needed", "5", "heals")
    assert menu.labels[:3] == ["First turn: Night", "New leader: By seat order", "⬜ Doctor heals a fright"]
    for label in ("Back", "Cattani", "escape", "35%", "Quiet rounds", "13", "14"):
        await club.press(club.owner, menu, label)
    assert "✓ 14" in menu.labels

    assert (await stored(club)).options == {
        "mayor": {"first": "night", "ghost_quorum": 5, "doctor_heals_ghosts": False},
        "cattani": {"escape_chance": 0.35, "quiet_rounds": 14},
    }
    await club.begin("mayor")
    assert club.game.options["ghost_quorum"] == 5


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_menu_holds_what_the_packs_declare_and_every_value_has_a_label(club, language):
    venue = club.app.services.venue
    items = list(Contents(venue, GroupSettings(), language).root.walk())
    dials = [item for item in items if isinstance(item, Dial)]
    options = [(pack, option) for pack in venue.packs.values() for option in pack.options if option.in_menu]

    assert {type(option) for _, option in options} == {Flag, OneOf, Whole, Chance}
    assert {dial.name for dial in dials if dial.name.startswith("options/")} == {
        f"options/{pack.id}/{option.id}" for pack, option in options
    }
    assert len({item.token for item in items}) == len(items)
    for dial in dials:
        assert len({dial.label(value) for value in dial.offered}) == len(dial.offered)
        assert all(SettingsTap(item=dial.token, value=str(value)).pack() for value in dial.offered)


async def test_a_pack_with_no_options_has_no_page_of_them(open_club):
    class Bare(Classic):
        options = ()

    club = await open_club(packs={"classic": Bare()})
    menu, _ = await choose(club)
    assert not any("Roles" in label for label in menu.labels)


async def test_an_impossible_combination_is_refused_with_the_reason(club):
    for before, labels, reason in (
        ({}, ("Roles", "Classic", "Detective"), "the sergeant needs a detective"),
        ({"pack": "mayor"}, ("Games", "Table size", "5"), "need at least 6 players"),
        ({"pack": None, "max_players": 5}, ("Games", "Default rules", "City Hall"), "need at least 6 players"),
        ({"closing_hours": (9,)}, ("Timing", "Daily closing", "09:00"), "at least one closing time"),
    ):
        await club.configure(**before)
        settings = await stored(club)
        _, answer = await choose(club, *labels)
        assert reason in answer.text
        assert await stored(club) == settings


async def test_a_forged_value_changes_nothing(club):
    menu, _ = await choose(club, "Games", "Table size")
    size = SettingsTap.unpack(menu.button("12").callback_data).item
    for item, value in ((size, "0"), (size, "999"), (size, "many"), ("nothing", "1")):
        assert (await club.owner.forge(menu, f"pref:{item}:{value}")).alert
    assert await stored(club) == GroupSettings()


async def test_two_admins_tapping_at_once_lose_no_change(club):
    admins = club.people[:4]
    for admin in admins[1:]:
        club.owner.moderate(club.group).promote(admin)
    menu, _ = await choose(club, "Timing", "Daily closing")

    for admin, hour in zip(admins, ("06:00", "12:00", "15:00", "15:00"), strict=True):
        admin.press(menu, hour)
    await club.settle()

    assert (await stored(club)).closing_hours == (6, 9, 12, 15, 21)
    assert sum("✅" in label for label in menu.labels) == 5


async def test_an_open_lobby_follows_at_once(club):
    lobby = await club.open_lobby(players=club.people[:5])
    await club.say(club.owner, "/addbot 3")
    deadline = club.table.deadline

    menu, answer = await choose(club, "Games", "Table size", "4")
    assert "5 players have already joined" in answer.text
    await club.press(club.owner, menu, "6")
    await choose(club, "Timing", "Live", "Lobby", "10 min")
    await choose(club, "Roles", "Classic", "Doctor")
    await club.flush()

    assert "Players: 6 of 6" in lobby.text
    assert "Doctor" not in lobby.text
    assert club.table.deadline == pytest.approx(deadline + 600 - 180)


async def test_a_running_game_takes_only_the_language_and_the_silence_rules(club):
    await club.begin()
    await choose(club, "Roles", "Classic", "Secret votes")
    await choose(club, "Timing", "Live", "Classic", "Day", "10 min")
    await choose(club, "Silence", "are out", "Back", "Language", "Русский")
    await club.skip()

    assert club.table.settings == GroupSettings(language="ru", silence_out=False)
    assert not club.game.options["secret_votes"]
    assert club.table.deadline - club.table.opened_at < 70
    assert club.last(club.group, "День 1")
