import random

import pytest
from msgspec.structs import replace

from tests.bot.texts import text
from tests.features.setups.hosts import (
    NURSE,
    draft,
    find_and_tap,
    forge,
    of_open,
    open_shelf,
    save,
    saved,
    screen,
    start_from,
    tap,
    until_told,
    upload,
)
from tests.fuzz.mutations import ODD_WORDS
from tgmafia.engine import MAX_CASTS, MAX_OWN_ROLES, RoleDesign, parse_setup, write_setup
from tgmafia.features.setups.buttons import DesignTap, Step, role_token
from tgmafia.packs import require_pack
from tgmafia.referee import read_setup_file
from tgmafia.simulation import Plan, Tally
from tgmafia.simulation.games import Played
from tgmafia.simulation.trial import run_trial
from tgmafia.texts import LANGUAGES

KIT = require_pack("open").kit
DONE, BACK = text("design-button-done"), text("button-back")


@pytest.fixture
async def club(open_club):
    return await open_club(people=2)


async def new_role(club, side="town"):
    await tap(club, club.owner, text("design-button-new-role"), of_open(f"side-{side}"))


async def own_role(club):
    (design,) = (await draft(club, club.owner)).roles.values()
    return design


async def test_a_role_is_made_of_abilities_limits_and_traits_and_its_card_follows_each_tap(club):
    ann = club.owner
    menu = await start_from(club, ann, "cop9")
    await new_role(club)
    await tap(club, ann, text("design-button-abilities"))
    await find_and_tap(club, ann, of_open("action-protect"))
    await tap(club, ann, of_open("limit-uses"), "2", of_open("limit-self"))
    await tap(club, ann, of_open("limit-nights"), of_open("limit-nights.odd"))
    assert of_open("action-protect.does").is_in(menu)
    assert of_open("limit-self.about").is_in(menu)
    await tap(club, ann, of_open("limit-nights"), text("design-button-no-limit"), DONE, text("design-button-traits"))
    await tap(club, ann, of_open("trait-seems"), of_open("trait-seems.mafia"))
    await find_and_tap(club, ann, of_open("trait-heir"))
    await tap(club, ann, of_open("role-cop"), DONE, text("design-button-icon"), "🦊")
    await tap(club, ann, text("design-button-name"), text("design-name-nurse"), text("design-button-seat"))

    setup = await draft(club, ann)
    parts = {"protect": {"uses": 2, "self": True}}, {"seems": "mafia", "heir": "cop"}
    names = {language: text("design-name-nurse", language=language) for language in LANGUAGES}
    assert setup.roles == {"nurse": RoleDesign("town", *parts, names, "🦊")}
    assert setup.casts == ({"goon": 2, "cop": 1, "citizen": 5, "nurse": 1},)


async def test_a_typed_name_and_icon_are_checked_and_a_name_can_differ_by_language(club):
    ann = club.owner
    await start_from(club, ann, "cop9")
    await new_role(club)
    await tap(club, ann, text("design-button-seat"), text("design-button-own-roles"), text("design-new-role"))
    await tap(club, ann, text("design-button-name"))
    assert text("denied-setup-long-name", limit=40).is_in((await club.whisper(ann, "x" * 41))[0])
    assert text("denied-design-no-name").is_in((await club.whisper(ann, "\u200b"))[0])
    await club.restart()
    await club.whisper(ann, "Cop")
    await tap(club, ann, text("design-button-name"), text("language-name", language="ru"))
    await club.whisper(ann, "Участковый")
    await tap(club, ann, text("design-button-icon"))
    for wrong in ("fox", "🦊🦊", "7"):
        assert text("denied-design-no-icon").is_in((await club.whisper(ann, wrong))[0])
    await club.whisper(ann, "👩🏽‍⚕️")
    assert text("not-understood").is_in((await club.whisper(ann, "thanks"))[0])

    setup = await draft(club, ann)
    names = dict.fromkeys(LANGUAGES, "Cop") | {"ru": "Участковый"}
    assert setup.roles == {"cop_2": RoleDesign("town", name=names, icon="👩🏽‍⚕️")}
    assert setup.casts == ({"goon": 2, "cop": 1, "citizen": 5, "cop_2": 1},)


async def test_one_role_is_added_to_a_setup_for_any_table_which_still_fits_them_all(club):
    ann, stock = club.owner, KIT.setups["town_classic"]
    await start_from(club, ann, "town_classic", text("design-button-any-size"))
    await new_role(club, "mafia")
    await tap(club, ann, text("design-button-seat"))
    setup = await draft(club, ann)
    assert [(sum(cast.values()), cast["new_role"]) for cast in setup.casts] == [(size, 1) for size in stock.sizes]

    await tap(club, ann, text("design-button-own-roles"), text("design-new-role"))
    await tap(club, ann, text("setup-button-delete"), text("setup-button-delete"))
    assert await draft(club, ann) == stock


async def test_two_cops_take_plain_seats_so_every_table_still_fits(club):
    ann, stock = club.owner, KIT.setups["town_classic"]
    await start_from(club, ann, "town_classic", text("design-button-any-size"))
    await tap(club, ann, of_open("side-town"))
    await find_and_tap(club, ann, of_open("role-cop"))
    in_place = text("design-button-in-place", role=of_open("role-citizen"))
    await tap(club, ann, in_place, in_place, text("design-button-everywhere", count=2))
    setup = await draft(club, ann)
    assert setup.sizes == stock.sizes
    assert [cast.get("cop", 0) for cast in setup.casts] == [min(cast.get("citizen", 0), 2) for cast in stock.casts]

    await tap(club, ann, text("design-button-more"), DONE)
    assert text("setup-sizes", sizes="3–7, 9–30").is_in(screen(club, ann))


async def test_a_role_that_was_left_with_no_seat_is_pointed_out(club):
    ann = club.owner
    menu = await start_from(club, ann, "cop9")
    await new_role(club)
    await tap(club, ann, BACK)
    assert text("design-unseated").is_in(menu)
    await tap(club, ann, text("design-button-own-roles"), text("design-new-role"), text("design-button-seat"))
    assert not text("design-unseated").is_in(menu)


async def test_stock_roles_are_added_by_side_and_a_cast_says_what_is_wrong_with_it(club):
    ann = club.owner
    menu = await start_from(club, ann, "town_classic", "4")
    goons = (of_open("side-mafia"), "× " + of_open("role-goon"))
    await tap(club, ann, *goons, text("design-button-more"), DONE)
    assert of_open("doubt-first_dawn").is_in(menu)
    await tap(club, ann, text("design-button-options"), of_open("option-start"), of_open("option-start.day"), DONE)
    assert not of_open("doubt-first_dawn").is_in(menu)
    await tap(club, ann, of_open("side-mafia"), of_open("role-godfather"), *[text("design-button-more")] * 2, DONE)
    assert of_open("unplayable-mafia").is_in(menu)
    for key in ("setup-button-save", "setup-button-balance", "setup-button-share", "design-button-file"):
        assert of_open("unplayable-mafia").is_in(await tap(club, ann, text(key)))
    assert of_open("unplayable-mafia").is_in(await save(club, ann, "Lost"))
    assert await saved(club) == []


async def test_a_copied_role_that_would_see_through_its_own_card_is_told_why(club):
    ann = club.owner
    menu = await start_from(club, ann, "cop9")
    await tap(club, ann, of_open("side-town"), "× " + of_open("role-cop"), text("design-button-copy-role"))
    await tap(club, ann, text("design-button-traits"))
    await find_and_tap(club, ann, of_open("trait-believes"))
    await tap(club, ann, of_open("role-citizen"), DONE)
    assert of_open("faulty-believes").is_in(menu)
    await tap(club, ann, of_open("action-check"), text("design-button-remove"))
    assert not of_open("faulty-believes").is_in(menu)
    assert (await own_role(club)).traits == {"believes": "citizen"}


async def test_casts_are_copied_changed_and_weighed_together(club, trials):
    ann = club.owner
    menu = await start_from(club, ann, "cop9")
    await tap(club, ann, text("design-button-casts"), text("design-button-copy-cast"), of_open("side-town"))
    await tap(club, ann, "× " + of_open("role-cop"), text("design-button-fewer"), BACK)
    await tap(club, ann, of_open("role-tracker"), text("design-button-more"), DONE, text("setup-button-balance"))
    plan, result = trials[0]
    assert plan.setup.casts == ({"goon": 2, "cop": 1, "citizen": 6}, {"goon": 2, "tracker": 1, "citizen": 6})
    result.set_result(Tally([Played("town", 2), Played("mafia", 3)]))
    told = await until_told(club, ann, text("setup-rate", share=50))
    assert of_open("role-cop").is_in(told)
    assert of_open("role-tracker").is_in(told)

    await club.press(ann, menu, text("design-button-casts"))
    drop = DesignTap.unpack(menu.button("🗑").callback_data)
    await forge(club, ann, menu, drop)
    assert text("denied-setup-outdated").is_in(await forge(club, ann, menu, drop))
    assert (await draft(club, ann)).casts == KIT.setups["cop9"].casts


async def test_a_draft_outlives_the_list_and_the_buttons_of_an_earlier_one_do_nothing(club):
    ann = club.owner
    earlier = await start_from(club, ann, "c9")
    await start_from(club, ann, "dethy")
    assert text("denied-setup-outdated").is_in(await club.press(ann, earlier, text("setup-button-save")))
    await open_shelf(club, ann)
    await tap(club, ann, text("setup-button-resume"), text("setup-button-save"), text("design-button-save-as"))
    (setup,) = await saved(club)
    assert setup.design == replace(KIT.setups["dethy"], name=setup.name)
    await tap(club, ann, text("button-change"), text("setup-button-save"))
    assert text("design-button-replace", name=setup.name) in screen(club, ann).labels
    assert text("setup-button-resume") not in (await open_shelf(club, ann)).labels


async def test_the_limits_of_a_file_hold_on_buttons_too(club):
    ann = club.owner
    roles = "".join(f"  {'ж' * 29}{number}: {{side: town}}\n" for number in range(MAX_OWN_ROLES))
    await open_shelf(club, ann)
    await upload(club, ann, f"roles:\n{roles}casts:\n" + "  - {goon: 1, citizen: 29}\n" * MAX_CASTS)
    await tap(club, ann, text("design-button-casts"))
    assert text("denied-design-many-casts").is_in(await tap(club, ann, text("design-button-copy-cast")))
    await tap(club, ann, BACK, of_open("side-town"), "ж" * 29 + "0")
    assert text("denied-setup-full").is_in(await tap(club, ann, text("design-button-more")))
    await tap(club, ann, DONE, text("design-button-own-roles"), text("design-button-new-role"))
    assert text("denied-design-many-roles").is_in(await tap(club, ann, of_open("side-town")))


@pytest.mark.slow
@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("ru", 2)])
async def test_whatever_is_tapped_or_forged_the_draft_is_one_that_a_file_can_hold(open_club, trials, language, seed):
    club, dice = await open_club(people=1, language=language), random.Random(seed)
    ann = club.owner
    await open_shelf(club, ann)
    menu = await upload(club, ann, NURSE)
    edition = DesignTap.unpack(menu.buttons[0].callback_data).edition
    for step in dice.sample(list(Step), len(Step)) * seed:
        offered = [each.callback_data for each in menu.buttons if each.callback_data.startswith("sd:")]
        edition = DesignTap.unpack(offered[0]).edition if offered else edition
        words = [word for word in ODD_WORDS if ":" not in word and len(word.encode()) < 10]
        forged = DesignTap(
            edition=edition,
            step=step,
            cast=dice.randint(-2, 5),
            role=role_token(dice.choice([*(await draft(club, ann)).roles, "cop", "any_town", "nobody"])),
            part=dice.choice(["town", "protect", dice.choice(words)]),
            setting=dice.choice(["uses", "heir", "start", dice.choice(words)]),
            value=dice.choice(["2", role_token("any_town"), dice.choice(words)]),
            page=dice.randint(-2, 99),
        )
        for data in (dice.choice(offered), forged.pack()):
            await ann.forge(menu, data)
            await club.settle()
            setup = await draft(club, ann)
            assert parse_setup(KIT, write_setup(setup)) == setup


@pytest.mark.slow
async def test_every_ability_and_trait_can_be_given_on_buttons(club):
    ann = club.owner
    await start_from(club, ann, "cop9")
    await new_role(club)
    for ability in KIT.abilities:
        await tap(club, ann, text("design-button-abilities"))
        await find_and_tap(club, ann, of_open(f"action-{ability}"))
        await tap(club, ann, DONE)
    await tap(club, ann, text("design-button-traits"))
    for trait in KIT.traits:
        await find_and_tap(club, ann, of_open(f"trait-{trait.id}"))
        if DONE not in screen(club, ann).labels:
            await tap(club, ann, screen(club, ann).labels[0])
    role = await own_role(club)
    assert (list(role.abilities), list(role.traits)) == (list(KIT.abilities), [trait.id for trait in KIT.traits])


@pytest.mark.slow
async def test_the_balance_of_own_roles_comes_from_the_other_process():
    setup = read_setup_file(require_pack("open"), NURSE.encode())
    tally = await run_trial(Plan("open", ("goon",) * 7, setup=setup), games=30)
    assert (tally.games, set(tally.outcomes)) == (30, {"town", "mafia"})
