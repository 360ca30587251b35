"""/settings."""

from functools import partial

import pytest
from msgspec.structs import asdict

from rulepacks.classic.pack import Classic
from tests.bot.texts import text
from tgmafia.engine import Chance, Flag, OneOf, Whole
from tgmafia.features.settings.entries import Field
from tgmafia.features.settings.menu import SettingsMenu
from tgmafia.features.settings.views import SettingsTap
from tgmafia.hosting.chats.groups import Atmosphere, GroupSettings


async def stored(club):
    return await club.app.runtime.groups.settings(club.group.id)


async def choose(club, *labels):
    """Open the menu and press these buttons in turn. Returns the menu and the last answer."""
    (menu,) = [m for m in await club.say(club.owner, "/settings") if text("settings-title").is_in(m)]
    answer = None
    for label in labels:
        answer = await club.press(club.owner, menu, label)
    return menu, answer


async def test_every_setting_is_changed_on_one_message(club):
    back = text("button-back")
    menu, _ = await choose(
        club,
        *(text("settings-zone"), text("settings-region-Europe"), "Berlin", back),
        *(
            text("settings-games"),
            text("settings-pack"),
            text("pack", of="mayor"),
            text("settings-pace"),
            text("pace-daily"),
        ),
        *(text("settings-size"), "12", text("settings-anyone-opens"), text("settings-early-night")),
        *(text("settings-early-vote"), text("settings-atmosphere"), text("settings-atmosphere.off")),
        *(text("settings-remove-idle"), text("settings-practice-counts"), back),
        *(text("settings-timing"), text("settings-live"), text("settings-lobby"), text("settings-minutes", count=5)),
        *(text("pack", of="classic"), text("phase-night", round=""), text("settings-seconds", count=90), back, back),
        *(text("settings-slow"), text("settings-hours", count=8), text("settings-daily"), "18:00", "09:00", back),
        *(text("settings-long-lobby"), text("settings-days", count=7), back),
        *(
            text("settings-silence"),
            *(text(f"settings-silence-{who}") for who in ("out", "asleep", "out-of-turn", "onlookers")),
            text("settings-mute-everyone"),
            back,
        ),
        *(text("settings-rules"), text("pack", of="classic"), text("option-secret_votes"), back, back),
        *(text("settings-language"), text("language-name", language="ru"), text("settings-done", language="ru")),
    )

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
        mute_everyone=True,
        early_night=True,
        early_vote=False,
        atmosphere=Atmosphere.OFF,
        remove_idle=False,
        practice_counts=True,
        options={"classic": {"secret_votes": True}},
    )
    assert await stored(club) == expected
    unchanged = [name for name, default in asdict(GroupSettings()).items() if getattr(expected, name) == default]
    assert unchanged == ["theme"], "only the theme has a menu of its own"
    assert club.all_with(club.group, text("settings-title") | text("settings-closed")) == [menu]
    assert (menu.text, menu.labels) == (text("settings-closed", language="ru"), [])


async def test_only_admins_open_and_use_the_menu_and_anonymous_ones_too(club):
    ann, bo = club.people[:2]
    (refusal,) = await club.say(bo, "/settings")
    (as_channel,) = await club.say(bo, "/settings", as_channel=bo.create_channel("News"))
    assert refusal.text == as_channel.text == text("denied-admins-only")

    (menu,) = await club.say(ann, "/settings", anonymously=True)
    await club.press(ann, menu, text("settings-games"))
    assert (await club.press(bo, menu, text("settings-anyone-opens"))).text == refusal.text
    assert not (await stored(club)).anyone_opens

    await club.press(ann, menu, text("settings-anyone-opens"))
    await club.say(bo, "/newgame")
    assert club.table.is_hosted_by(bo.id)


async def test_a_time_zone_can_be_typed(club):
    for typed, zone in (("europe/berlin", "Europe/Berlin"), ("New York", "America/New_York"), ("utc", "UTC")):
        (reply,) = await club.say(club.owner, f"/settings timezone {typed}")
        assert zone in reply.text
        assert (await stored(club)).time_zone == zone
    for typed in ("timezone", "timezone Mars/Olympus", "timezone Europe", "colour red"):
        (reply,) = await club.say(club.owner, f"/settings {typed}")
        assert text("settings-usage").is_in(reply)
    assert (await stored(club)).time_zone == "UTC"


async def test_options_of_every_kind_are_set_on_buttons(club):
    mayor = partial(text, of="mayor")
    first, night, heals = mayor("option-first"), mayor("option-first.night"), mayor("option-doctor_heals_ghosts")
    menu, _ = await choose(
        club, text("settings-rules"), mayor("pack"), first, night, mayor("option-ghost_quorum"), "5", heals
    )
    succession = mayor("option-succession") + ": " + mayor("option-succession.list")
    assert menu.labels[:3] == [first + ": " + night, succession, "⬜ " + heals]
    for label in (
        text("button-back"),
        text("pack", of="cattani"),
        text("option-escape_chance", of="cattani"),
        "35%",
        text("option-quiet_rounds", of="cattani"),
        "13",
        "14",
    ):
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
    runtime = club.app.runtime
    items = list(SettingsMenu(runtime, GroupSettings(), language).root.walk())
    dials = [item for item in items if isinstance(item, Field)]
    options = [(pack, option) for pack in runtime.packs.values() for option in pack.options if option.in_menu]

    assert {type(option) for _, option in options} == {Flag, OneOf, Whole, Chance}
    assert {dial.name for dial in dials if dial.name.startswith("options/")} == {
        f"options/{pack.id}/{option.id}" for pack, option in options
    }
    assert len({item.token for item in items}) == len(items)
    for dial in dials:
        assert len({dial.label(value) for value in dial.offered}) == len(dial.offered)
        assert all(SettingsTap(entry=dial.token, value=str(value)).pack() for value in dial.offered)


async def test_a_pack_with_no_options_has_no_page_of_them(open_club):
    class Bare(Classic):
        options = ()

    club = await open_club(packs={"classic": Bare()})
    menu, _ = await choose(club)
    assert not any(text("settings-rules").is_in(label) for label in menu.labels)


async def test_an_impossible_combination_is_refused_with_the_reason(club):
    for before, labels, reason in (
        (
            {},
            (text("settings-rules"), text("pack", of="classic"), text("option-detective")),
            text("conflict-lone_sergeant"),
        ),
        (
            {"pack": "mayor"},
            (text("settings-games"), text("settings-size"), "5"),
            text("settings-table-too-small", least=6),
        ),
        (
            {"pack": None, "max_players": 5},
            (text("settings-games"), text("settings-pack"), text("pack", of="mayor")),
            text("settings-table-too-small", least=6),
        ),
        (
            {"closing_hours": (9,)},
            (text("settings-timing"), text("settings-daily"), "09:00"),
            text("settings-no-closing-hour"),
        ),
    ):
        await club.configure(**before)
        settings = await stored(club)
        _, answer = await choose(club, *labels)
        assert reason.is_in(answer)
        assert await stored(club) == settings


async def test_a_forged_value_changes_nothing(club):
    menu, _ = await choose(club, text("settings-games"), text("settings-size"))
    size = SettingsTap.unpack(menu.button("12").callback_data).entry
    for item, value in ((size, "0"), (size, "999"), (size, "many"), ("nothing", "1")):
        assert (await club.owner.forge(menu, f"pref:{item}:{value}")).alert
    assert await stored(club) == GroupSettings()


async def test_two_admins_tapping_at_once_lose_no_change(club):
    admins = club.people[:4]
    for admin in admins[1:]:
        club.owner.moderate(club.group).promote(admin)
    menu, _ = await choose(club, text("settings-timing"), text("settings-daily"))

    for admin, hour in zip(admins, ("06:00", "12:00", "15:00", "15:00"), strict=True):
        admin.press(menu, hour)
    await club.settle()

    assert (await stored(club)).closing_hours == (6, 9, 12, 15, 21)
    assert sum("✅" in label for label in menu.labels) == 5


async def test_an_open_lobby_follows_at_once(club):
    lobby = await club.open_lobby(players=club.people[:5])
    await club.say(club.owner, "/addbot 3")
    deadline = club.table.deadline

    menu, answer = await choose(club, text("settings-games"), text("settings-size"), "4")
    assert text("settings-table-taken", joined=5).is_in(answer)
    await club.press(club.owner, menu, "6")
    await choose(
        club, text("settings-timing"), text("settings-live"), text("settings-lobby"), text("settings-minutes", count=10)
    )
    await choose(club, text("settings-rules"), text("pack", of="classic"), text("option-doctor"))
    await club.flush()

    assert text("lobby-players", count=6, most=6).is_in(lobby)
    assert not text("role-doctor").is_in(lobby)
    assert club.table.deadline == pytest.approx(deadline + 600 - 180)


async def test_a_running_game_takes_only_the_language_and_the_silence_rules(club):
    await club.begin()
    await choose(club, text("settings-rules"), text("pack", of="classic"), text("option-secret_votes"))
    await choose(
        club,
        text("settings-timing"),
        text("settings-live"),
        text("pack", of="classic"),
        text("phase-discussion", round=""),
        text("settings-minutes", count=10),
    )
    await choose(
        club,
        text("settings-silence"),
        text("settings-silence-out"),
        text("button-back"),
        text("settings-language"),
        text("language-name", language="ru"),
    )
    await club.skip()

    assert club.table.settings == GroupSettings(language="ru", silence_out=False)
    assert not club.game.options["secret_votes"]
    assert club.table.deadline - club.table.opened_at < 70
    assert club.last(club.group, text("phase-discussion", round=1, language="ru"))
