"""/theme over HTTP."""

from io import BytesIO

import pytest
from PIL import Image

from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tests.leaks.timed_club import in_a_timed_club
from tgmafia.app import FEATURES
from tgmafia.packs import pack_names
from tgmafia.texts import NO_THEME, Theme
from tgmafia.texts.theme import Label

UNDO, OFF, BACK = text("theme-button-undo"), text("theme-button-off"), text("button-back")
VILLAGE = text("preset-village")


def picture(form):
    file = BytesIO()
    Image.new("RGB", (40, 30), "teal").save(file, form)
    return file.getvalue()


def post(person, chat, kind="photo", caption=""):
    return person.send_file(chat, "ours", picture("GIF" if kind == "animation" else "PNG"), caption, kind=kind)


def shown(club, chat):
    return [message.file.id for message in chat.media if message.sender is club.server.bot]


async def theme_of(club, chat=None):
    groups = club.app.runtime.groups
    return (await groups.settings(groups.id_of((chat or club.group).id))).theme


async def open_editor(club, *path):
    (menu,) = await club.say(club.owner, "/theme")
    await club.follow(club.owner, menu, text("theme-button-edit"))
    if path:
        await club.tap(club.owner, *path)


async def test_a_shipped_theme_words_the_game_and_the_card_keeps_the_usual_name(club, seat_roles):
    seat_roles("don doctor detective citizen citizen citizen")
    (menu,) = await club.say(club.owner, "/theme")
    await club.press(club.owner, menu, VILLAGE)
    await club.begin()
    don, doctor = club.the("don"), club.the("doctor")
    card = club.last(doctor.private, text("card-role", role=text("preset-village-role-doctor")))
    assert text("role-doctor").is_in(card)
    assert club.last(club.group, text("preset-village-night"))
    await club.tap(don, club.label(doctor))
    await club.skip()
    morning = club.last(club.group, text("preset-village-death", player=club.player(doctor)))
    assert text("theme-shown-role", role=text("preset-village-role-doctor")).is_in(morning)
    (rules,) = await club.say(don, "/rules")
    assert any(map(text("preset-village-role-don").is_in, rules.buttons))


@pytest.mark.slow
@pytest.mark.parametrize("pack", pack_names())
async def test_every_pack_takes_own_names_and_lines(open_club, pack):
    club = await open_club()
    least = club.app.runtime.packs[pack].table_sizes[0]
    await club.configure(pack=pack)
    await open_editor(club, text("theme-button-lines"), text("theme-occasion-night"))
    await club.whisper(club.owner, "The campfire dies down.")
    await club.tap(club.owner, BACK, BACK, text("theme-button-names"))
    for number, side in enumerate(club.app.runtime.packs[pack].sides):
        await club.tap(club.owner, text("theme-button-side", side=text(f"side-{side}", of=pack)))
        await club.whisper(club.owner, f"Cabin {number + 2}")
    await club.begin(pack, [club.owner], computers=max(least, 6) - 1)
    assert club.last(club.owner.private, text("card-side")).text.count("Cabin") == 1
    if pack == "cattani":
        await club.tap(club.owner, text("action-confirm", of=pack))
    while club.game.phase != "night":
        await club.skip()
    assert club.last(club.group, "The campfire dies down.")


async def test_a_name_survives_a_refusal_and_a_restart_and_can_be_removed(club):
    await open_editor(club, text("theme-button-names"), text("role-doctor"))
    (refusal,) = await club.whisper(club.owner, "Don")
    assert text("denied-theme-name-taken").is_in(refusal)
    await club.restart()
    await club.whisper(club.owner, "🌿 Healer")
    assert await theme_of(club) == Theme(labels={"classic": {"role-doctor": Label("Healer", "🌿")}})
    (reply,) = await club.whisper(club.owner, "thanks")
    assert text("not-understood").is_in(reply)
    await club.tap(club.owner, "Healer", text("theme-button-reset"))
    assert await theme_of(club) == NO_THEME


async def test_words_after_another_command_are_not_for_the_theme(club):
    await open_editor(club, text("theme-button-lines"), text("theme-occasion-death"))
    await club.whisper(club.owner, "One\nTwo")
    await club.tap(club.owner, text("theme-button-drop-line", number=1))
    await club.whisper(club.owner, "Three")
    await club.whisper(club.owner, "/help")
    await club.whisper(club.owner, "Four")
    assert (await theme_of(club)).lines == {"death": ("Two", "Three")}


async def test_one_tap_turns_it_all_off_and_each_undo_takes_back_one_change(club):
    await open_editor(club, VILLAGE, text("theme-button-lines"), text("theme-occasion-night"))
    await club.whisper(club.owner, "Hush.")
    whole = await theme_of(club)
    (menu,) = await club.say(club.owner, "/theme")
    await club.press(club.owner, menu, OFF)
    assert await theme_of(club) == NO_THEME
    undo = next(filter(UNDO.is_in, menu.buttons)).callback_data
    await club.press(club.owner, menu, UNDO)
    assert (await club.owner.forge(menu, undo)).text == text("denied-theme-outdated")
    assert await theme_of(club) == whole
    await club.press(club.owner, menu, UNDO)
    assert await theme_of(club) == Theme("village")
    await club.press(club.owner, menu, UNDO)
    assert await theme_of(club) == NO_THEME
    assert not any(map(UNDO.is_in, menu.buttons))


async def test_a_lobby_follows_the_theme_and_a_running_game_can_only_lose_it(club):
    lobby = await club.open_lobby()
    await club.say(club.owner, "/theme Деревня")
    await club.flush()
    assert text("preset-village-role-doctor").is_in(lobby)
    await club.say(club.owner, "/begin")
    (menu,) = await club.say(club.owner, "/theme pirates")
    assert text("theme-from-next-game").is_in(menu)
    assert club.table.settings.theme == Theme("village")
    await club.press(club.owner, menu, OFF)
    assert club.table.settings.theme == NO_THEME


async def test_anyone_may_look_and_only_an_admin_of_that_group_may_change(club):
    ann, bo = club.people[:2]
    (menu,) = await club.say(bo, "/theme")
    assert (await club.press(bo, menu, VILLAGE)).text == text("denied-admins-only")
    for refused in (await club.follow(bo, menu, text("theme-button-edit")), await club.say(bo, "/theme village")):
        assert text("denied-admins-only").is_in(refused[0])
    other = bo.create_group("Other", [ann])
    own_menu = (await club.say(bo, "/theme", other))[-1]
    assert (await bo.forge(own_menu, menu.buttons[0].callback_data)).text == text("denied-not-your-group")
    ann.moderate(club.group).promote(bo)
    await club.follow(bo, menu, text("theme-button-edit"))
    await club.tap(bo, text("theme-button-names"), text("role-doctor"))
    ann.moderate(club.group).demote(bo)
    await club.whisper(bo, "Quack")
    assert await theme_of(club) == NO_THEME


async def test_a_link_shows_the_theme_as_it_was_shared_and_an_admin_takes_it_to_his_group(club):
    ann, bo = club.people[:2]
    await open_editor(club, VILLAGE, text("theme-button-lines"), text("theme-occasion-night"))
    await club.whisper(ann, "Hush.")
    await club.tap(ann, BACK, BACK, text("theme-button-pictures"), text("theme-scene-dawn"))
    dawn = post(ann, ann.private)
    await club.settle()
    await club.tap(ann, BACK, text("theme-button-share"))
    shared, link = await theme_of(club), club.last(ann.private, "?start=").text.split("\n")[1]
    await club.tap(ann, BACK, OFF)

    bo.open_link(link)
    await club.settle()
    preview = club.last(bo.private, "Hush.")
    await club.press(bo, preview, text("theme-scene-dawn"))
    assert shown(club, bo.private) == [dawn.file.id]
    other = bo.create_group("Other", [ann])
    bo.open_link(preview.buttons[-1].url, group=other)
    await club.settle()
    assert await theme_of(club, other) == shared != NO_THEME
    await club.say(bo, f"/theme {link}")
    assert await theme_of(club) == NO_THEME
    (refusal,) = await club.say(ann, f"/theme {link[:-1]}")
    assert text("denied-theme-dead-link").is_in(refusal)
    await club.say(ann, f"/theme {link}")
    assert await theme_of(club) == shared


async def test_the_winners_picture_comes_with_the_result_and_a_stopped_game_has_none(open_club):
    club = await open_club(people=4)
    ann, own = club.owner, {}
    for side in ("town", "mafia"):
        own[side] = post(ann, club.group, "animation")
        (question,) = await club.say(ann, "/theme", reply_to=own[side])
        await club.press(ann, question, text(f"side-{side}"))
    fallback = post(ann, club.group, caption="/theme win")
    await club.settle()
    ours = {message.file.id for message in (*own.values(), fallback)}
    assert {each.file_id for each in (await theme_of(club)).pictures.values()} == ours
    await club.begin()
    await club.say(ann, "/stopgame")
    assert not club.table
    await club.begin()
    game = club.table.id
    await play_to_the_end(club)
    await club.flush()
    outcome = (await club.app.runtime.tables.find(game)).state.result.outcome
    assert [each for each in shown(club, club.group) if each in ours] == [own[outcome].file.id]


async def test_a_file_is_no_picture(club):
    file = club.owner.send_file(club.group, "night.png", picture("PNG"))
    (refusal,) = await club.say(club.owner, "/theme", reply_to=file)
    assert text("denied-theme-no-picture").is_in(refusal)


def test_own_pictures_stand_for_the_sky_and_the_drawn_one_for_a_file_that_is_gone():
    async def act(club):
        night, dawn = post(club.owner, club.group, "animation"), post(club.owner, club.group)
        await club.say(club.owner, "/theme night", reply_to=night)
        await club.say(club.owner, "/theme рассвет", reply_to=dawn)
        del club.server.world.files[dawn.file.id]
        await club.open_lobby()
        await club.tick(60)
        await club.say(club.owner, "/begin")
        while club.table.turn == 1:
            await club.tick(1)
        await club.tick(8)
        first, second = shown(club, club.group)
        assert first == night.file.id
        assert second != dawn.file.id

    in_a_timed_club(act, features=FEATURES)


async def test_the_theme_and_its_old_buttons_follow_an_upgrade(open_club):
    club = await open_club(kind="group")
    await open_editor(club, VILLAGE)
    club.group = club.owner.moderate(club.group).upgrade()
    await club.settle()
    assert await theme_of(club) == Theme("village")
    await club.tap(club.owner, UNDO)
    (menu,) = await club.say(club.owner, "/theme")
    assert text("theme-none").is_in(menu)


async def test_forget_erases_the_editor_and_leaves_the_groups_theme(club):
    await open_editor(club, VILLAGE, text("theme-button-names"), text("role-doctor"))
    assert await club.app.runtime.db.read("SELECT user FROM theme_editors") == [(club.owner.id,)]
    await club.whisper(club.owner, "/forget")
    await club.tap(club.owner, text("button-forget-yes"))
    assert await club.app.runtime.db.read("SELECT user FROM theme_editors") == []
    assert await theme_of(club) == Theme("village")
