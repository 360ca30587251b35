import re

import pytest

from tests.bot.finding import button_on
from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tests.features.setups.hosts import NURSE, find_and_tap, keep, of_open, open_shelf, saved, screen, start_from, tap
from tgmafia.pictures import RoleCard
from tgmafia.pictures.cards import draw_card
from tgmafia.referee import read_game_file


async def share(club):
    await tap(club, club.owner, text("setup-button-share"))
    return re.search(r"https://\S+", screen(club, club.owner).text)[0]


async def open_link(club, person, link, group=None):
    chat = person.open_link(link, group=group)
    await club.settle()
    return club.messages(chat)[-1]


async def add_to(club, person, link, group):
    preview = await open_link(club, person, link)
    return await open_link(club, person, button_on(preview, text("setup-button-add-to-group")).url, group)


@pytest.mark.parametrize("language", ["en", pytest.param("ru", marks=pytest.mark.slow)])
async def test_a_role_made_on_buttons_alone_is_shared_and_a_second_group_plays_it_to_the_end(open_club, language):
    club = await open_club(people=6, language=language)
    ann, bo, *guests = club.people
    done = text("design-button-done")
    await start_from(club, ann, "town_classic", "5")
    await tap(club, ann, text("design-button-new-role"), of_open("side-town"), text("design-button-abilities"))
    await find_and_tap(club, ann, of_open("action-track"))
    await tap(club, ann, of_open("limit-vary"), done, text("design-button-traits"), of_open("trait-armour"), "1", done)
    await tap(club, ann, text("design-button-name"), text("design-name-reporter"), text("design-button-icon"), "📰")
    await tap(club, ann, text("design-button-seat"))
    assert text("denied-setup-save-first").is_in(await tap(club, ann, text("setup-button-share")))
    await tap(club, ann, text("setup-button-save"), text("design-button-save-as"))
    link, (made,) = await share(club), await saved(club)

    club.group, club.owner, club.people = bo.create_group("Saturday", guests), bo, [bo, *guests]
    assert text("setup-saved", name=made.name, group="Saturday").is_in(await add_to(club, bo, link, club.group))
    lobby = await club.open_lobby()
    await club.press(bo, lobby, text("setup-button-pick", name=made.name))
    await club.say(bo, "/begin")
    await club.flush()
    reporter, pack = club.the("reporter"), club.table.pack_in(club.app.runtime.packs)
    card = club.last(reporter.private, text("card-role", role="📰\u00a0" + text("design-name-reporter")))
    assert all(of_open(key).is_in(card) for key in ("action-track.does", "limit-vary.about", "trait-armour.about"))
    picture = RoleCard.of(pack, language, "reporter", "town")
    assert (picture.title, picture.icon) == (text("design-name-reporter", language=language), "📰")
    assert reporter.private.media[0].file.data == draw_card(picture)

    result = await play_to_the_end(club)
    assert club.all_with(reporter.private, of_open("fact-went"))
    assert text("design-name-reporter").is_in(result)
    await club.press(bo, result, text("postgame-button-file"))
    game_file = next(message.file for message in club.group.media if message.file.name.endswith(".yaml"))
    assert read_game_file(game_file.data).pack.designs["reporter"] == made.design.roles["reporter"]


async def test_a_link_gives_only_a_builder_a_copy_replaces_nothing_and_dies_with_its_setup(club):
    ann, bo, cy = club.people[:3]
    await keep(club, NURSE)
    link, first = await share(club), club.group
    assert await share_again(club) == link

    club.group, club.owner = bo.create_group("Saturday", [cy]), bo
    await keep(club, "casts: [{goon: 1, citizen: 4}]")
    assert text("denied-admins-only").is_in(await open_link(club, cy, link.replace("start", "startgroup"), club.group))
    await club.open_lobby(players=[bo])
    preview = await open_link(club, bo, link)
    assert of_open("action-protect.does").is_in(preview)
    for key in ("setup-saved", "setup-already-here"):
        await club.press(bo, preview, "Saturday")
        assert text(key, name="Ours 2").is_in(screen(club, bo))
    second, club.group = club.group, first

    await open_shelf(club, ann)
    await tap(club, ann, text("setup-button-delete"), text("setup-button-delete"))
    assert text("denied-setup-link-dead").is_in(await open_link(club, bo, link))
    club.group = second
    assert [(setup.name, list(setup.design.roles)) for setup in await saved(club)] == [
        ("Ours", []),
        ("Ours 2", ["nurse"]),
    ]


async def share_again(club):
    await open_shelf(club, club.owner)
    await tap(club, club.owner, text("setup-button-open", name="Ours"))
    return await share(club)


async def test_a_cast_of_another_pack_is_shared_too(club):
    ann, bo = club.people[:2]
    await open_shelf(club, ann)
    await tap(club, ann, text("setup-button-new", pack=text("pack")), "+ " + text("role-jester"))
    await club.whisper(ann, "/setup save Fools")
    await club.tap(ann, text("setup-button-share"))
    link, (made,) = re.search(r"https://\S+", screen(club, ann).text)[0], await saved(club)
    club.group = bo.create_group("Saturday")
    await add_to(club, bo, link, club.group)
    assert [(setup.name, setup.pack, setup.roles) for setup in await saved(club)] == [("Fools", "classic", made.roles)]
