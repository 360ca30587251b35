import pytest

from tests.bot.texts import text
from tests.features.setups.hosts import NURSE, draft, keep, of_open, open_shelf, save, screen, start_from, tap, upload

SET_ASIDE = text("setup-draft-set-aside")


@pytest.fixture
async def club(open_club):
    return await open_club(people=1)


async def change(club):
    await tap(club, club.owner, text("design-button-options"), of_open("option-secret_votes"))
    return await draft(club, club.owner)


def way_back(name):
    return text("setup-button-bring-back", name=name)


async def test_changes_are_set_aside_for_a_file_a_stock_setup_or_a_saved_one(club):
    ann = club.owner
    await keep(club, NURSE)
    assert not SET_ASIDE.is_in(await upload(club, ann, NURSE.replace("Night", "First")))
    first = await change(club)
    assert SET_ASIDE.is_in(await upload(club, ann, NURSE.replace("Night", "Second")))
    second = await change(club)
    assert SET_ASIDE.is_in(await start_from(club, ann, "cop9"))
    third = await change(club)
    await open_shelf(club, ann)
    await tap(club, ann, text("setup-button-open", name="Ours"))
    assert SET_ASIDE.is_in(screen(club, ann))
    await club.restart()

    for name, setup in (("First shift", first), (of_open("pack") + " · 9", third), ("Second shift", second)):
        await open_shelf(club, ann)
        await tap(club, ann, way_back(name))
        assert await draft(club, ann) == setup


async def test_a_counted_cast_is_set_aside_too(club):
    ann = club.owner
    await open_shelf(club, ann)
    await tap(club, ann, text("setup-button-new", pack=text("pack")), "+ " + text("role-jester"))
    cast = screen(club, ann).text
    await open_shelf(club, ann)
    await tap(club, ann, way_back(text("pack") + " · 5"))
    assert screen(club, ann).text == cast


async def test_a_setup_whose_name_is_given_to_another_can_be_brought_back(club):
    ann = club.owner
    await keep(club, NURSE)
    await tap(club, ann, text("button-change"))
    ours = await change(club)
    assert not text("setup-old-set-aside").is_in(await save(club, ann, "ours"))
    await start_from(club, ann, "cop9")
    assert text("setup-old-set-aside").is_in(await save(club, ann, "Ours"))
    await open_shelf(club, ann)
    await tap(club, ann, way_back("ours"))
    assert (await draft(club, ann)).roles == ours.roles
