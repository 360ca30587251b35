from collections import Counter

import pytest

from tests.bot.texts import text
from tests.features.setups.hosts import forge, open_shelf, save, saved, until_told
from tgmafia.features.setups import balance_queue, queries, saving
from tgmafia.features.setups.buttons import Act, BuilderTap, SetupTap
from tgmafia.simulation import Tally
from tgmafia.simulation.games import Played
from tgmafia.storage import Transaction


async def build(club, person, *added):
    """Classic's smallest cast, and these roles."""
    menu = await open_shelf(club, person)
    await club.tap(person, text("setup-button-new", pack=text("pack", of="classic")))
    for role in added:
        await club.tap(person, "+ " + text(f"role-{role}"))
    return menu


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_host_builds_weighs_and_saves_a_cast_and_the_lobby_deals_it(open_club, trials, language):
    club = await open_club(people=2, language=language)
    ann = club.owner
    menu = await build(club, ann, "jester", "maniac")
    await club.tap(ann, club.words.plain("setup-button-balance"))
    trials[0][1].set_result(Tally([Played("town", 2), Played("town", 3), Played("maniac", 2)]))
    print(await until_told(club, ann, text("setup-rate", share=67, low=21, high=94)))
    await club.tap(ann, club.words.plain("setup-button-save"))
    assert "<b>Odd & odder" in await save(club, ann, "<b>Odd & odder")
    print(menu, *club.messages(ann.private)[-2:], *await club.say(ann, "/setup"), sep="\n")
    await club.restart()

    lobby = await club.open_lobby("mayor")
    await club.press(ann, lobby, text("setup-button-pick", name="<b>Odd & odder", count=6))
    await club.say(ann, "/addbot 9")
    await club.say(ann, "/begin")
    dealt = Counter(player.role for player in club.game.players)
    assert dealt == Counter(trials[0][0].cast) == Counter(["don", "doctor", "detective", "citizen", "jester", "maniac"])


async def test_an_unplayable_cast_is_refused_with_the_reason(club):
    ann = club.owner
    menu = await build(club, ann, "don")
    assert text("unplayable-two_dons").is_in(menu)
    assert text("unplayable-two_dons").is_in(await club.tap(ann, text("setup-button-balance")))
    assert text("unplayable-two_dons").is_in(await save(club, ann, "Twins"))
    for role in ("don", "doctor", "doctor"):
        await forge(club, ann, menu, BuilderTap(group=club.group.id, act=Act.REMOVE, choice=role))
    assert text("setup-flaw-size", least=4, most=30).is_in(await save(club, ann, "Tiny"))
    assert await saved(club) == []


async def test_names_and_the_number_of_setups_are_limited(club):
    ann = club.owner
    assert text("denied-setup-no-draft").is_in(await save(club, ann, "Early"))
    await build(club, ann)
    assert text("denied-setup-no-name").is_in(await save(club, ann, "\u200b"))
    assert text("denied-setup-long-name").is_in(await save(club, ann, "x" * 25))
    for number in range(saving.MAX_SETUPS):
        assert text("setup-saved").is_in(await save(club, ann, f"Cast {number}"))
    assert text("denied-setup-too-many", limit=30).is_in(await save(club, ann, "One more"))
    assert text("setup-replaced").is_in(await save(club, ann, " CAST   0"))
    assert len(await saved(club)) == saving.MAX_SETUPS


async def test_an_open_lobby_follows_saving_and_deleting(club):
    ann = club.owner
    lobby = await club.open_lobby(players=[])
    await build(club, ann)
    await save(club, ann, "Duel")
    await club.flush()
    assert text("setup-button-pick", name="Duel", count=4) in lobby.labels
    (setup,) = await saved(club)
    await club.tap(ann, text("button-back"), text("setup-button-delete"), text("setup-button-delete"))
    await club.flush()
    assert text("setup-button-pick", name="Duel", count=4) not in lobby.labels
    assert text("denied-setup-gone").is_in(
        await forge(club, ann, lobby, SetupTap(game=club.table.id, setup=str(setup.id)))
    )


async def test_only_those_who_may_open_a_game_build_and_only_admins_replace_or_delete(club):
    ann, bo = club.people[:2]
    await build(club, ann)
    await save(club, ann, "Ours")
    assert (await open_shelf(club, bo)).text == club.words.plain("denied-admins-only")
    lobby = await club.open_lobby(players=[])
    assert (await club.press(bo, lobby, text("setup-button-pick", name="Ours", count=4))).text == club.words.plain(
        "denied-host-only"
    )

    await club.configure(anyone_opens=True)
    await build(club, bo, "lucky")
    assert text("denied-setup-name-taken").is_in(await save(club, bo, "ours"))
    assert (await club.tap(bo, text("button-back"), text("setup-button-delete"))).text == club.words.plain(
        "denied-admins-only"
    )
    stranger = club.server.add_person("Zed")
    assert text("denied-setup-members-only").is_in((await club.whisper(stranger, f"/start setup{club.group.id}"))[-1])


async def test_forged_buttons_change_nothing(club):
    ann, group = club.owner, club.group.id
    menu = await build(club, ann)
    before = menu.text
    for tap in (
        BuilderTap(group=group - 1, act=Act.ADD, choice="don"),
        BuilderTap(group=group, act=Act.ADD, choice="dragon"),
        BuilderTap(group=group, act=Act.NEW, choice="chess"),
        BuilderTap(group=group, act=Act.DELETE, choice="9" * 30),
    ):
        assert (await forge(club, ann, menu, tap)).text
    assert menu.text == before


async def test_simulations_take_turns_and_a_game_goes_on_meanwhile(club, trials, monkeypatch):
    monkeypatch.setattr(balance_queue, "MAX_WAITING", 2)
    ann, bo, cy = club.people[:3]
    await club.configure(anyone_opens=True, options={"classic": {"show_roles": False}})
    answers = []
    for person in (ann, bo, cy):
        await build(club, person)
        answers.append((await club.tap(person, text("setup-button-balance"))).text)
    assert text("denied-setup-busy").is_in(answers[2])
    assert text("denied-setup-weighing").is_in(await club.tap(ann, text("setup-button-balance")))
    await club.begin("classic", [ann], computers=4)
    await club.skip()
    assert club.game.turn == 2
    assert [plan.options for plan, _ in trials] == [{"show_roles": False}]

    trials[0][1].set_result(None)
    await until_told(club, ann, text("setup-balance-failed"))
    assert len(trials) == 2


async def test_a_users_draft_is_forgotten_with_him(club):
    await build(club, club.owner)
    runtime, transaction = club.app.runtime, Transaction()
    assert await queries.unsaved_of(runtime.db, club.owner.id)
    for erase in runtime.erasers:
        await erase(transaction, club.owner.id)
    await runtime.db.commit(transaction)
    assert await queries.unsaved_of(runtime.db, club.owner.id) is None


async def test_save_takes_the_cast_on_its_own_screen_and_the_next_text_as_its_name(club):
    ann = club.owner
    older, newer = await build(club, ann, "jester"), await build(club, ann, "maniac")
    assert text("denied-setup-outdated").is_in(await club.press(ann, older, text("setup-button-save")))
    await club.press(ann, newer, text("setup-button-save"))
    assert text("setup-saved").is_in((await club.whisper(ann, "Friday night"))[0])
    assert text("not-understood").is_in((await club.whisper(ann, "thanks"))[0])
    assert [(setup.name, "maniac" in setup.roles) for setup in await saved(club)] == [("Friday night", True)]


async def test_play_again_deals_the_setup_as_it_is_now(club):
    ann = club.owner
    await build(club, ann, "jester")
    await save(club, ann, "Friday")
    await club.begin("friday", [ann], computers=9)
    await club.say(ann, "/stopgame")
    await build(club, ann, "maniac")
    await save(club, ann, "Friday")
    await club.vote(ann, text("button-rematch"))
    assert (club.table.setup, club.table.cast) == ("Friday", (await saved(club))[0].roles)
