import sqlite3
from contextlib import closing

import pytest

from tests.bot.texts import text
from tgmafia.features.money import ledger
from tgmafia.packs import installed_packs


async def restart_without(club, pack):
    club.expects_errors = True
    club.packs = {name: each for name, each in installed_packs().items() if name != pack}
    await club.restart()


async def restart_with_all(club):
    club.packs = None
    await club.restart()


def rewrite(club, sql, *parameters):
    with closing(sqlite3.connect(club.settings["database"])) as db, db:
        db.execute(sql, parameters)


async def test_everyone_is_told_once_and_the_game_goes_on_whole_with_the_pack_back(club):
    await club.begin("cattani")
    game, bo = club.game, club.people[1]
    ballot = club.panel(bo)
    await restart_without(club, "cattani")
    await club.restart()
    for chat in (club.group, club.owner.private, bo.private):
        assert len(club.all_with(chat, text("stalled-no-pack"))) == 1
    for person, command, chat in ((club.owner, "/newgame", None), (bo, "/players", None), (bo, "/role", bo.private)):
        assert text("denied-no-pack").is_in((await club.say(person, command, chat))[0])
    assert text("denied-no-pack").is_in(await club.press(bo, ballot, ballot.buttons[0].text))
    assert text("denied-forget-paused").is_in((await club.whisper(bo, "/forget"))[0])

    await restart_with_all(club)
    assert club.game == game
    assert club.last(club.group, text("stalled-pack-back"))
    assert text("stalled-denied-recovered").is_in(await club.vote(club.owner, text("stalled-button-end")))
    await club.press(bo, ballot, ballot.buttons[0].text)
    assert club.game.orders_of(club.seat(bo))


@pytest.mark.parametrize("by_button", [False, True])
async def test_ending_it_returns_wallets_unpins_and_lets_players_be_forgotten(club, by_button):
    await club.begin("cattani")
    await club.flush()
    bo, group = club.people[1], club.table.group
    brought = club.game.player(club.seat(bo)).wallet
    await restart_without(club, "cattani")
    assert text("denied-host-only").is_in(await club.vote(bo, text("stalled-button-end")))
    await (club.vote(club.owner, text("stalled-button-end")) if by_button else club.say(club.owner, "/stopgame"))
    await club.flush()
    assert club.last(club.group, text("stalled-ended"))
    assert not club.group.pinned
    assert (await ledger.holdings(club.app.runtime.db, bo.id, group, 0))[ledger.WALLET]["points"] == brought > 0

    await club.whisper(bo, "/forget")
    await club.tap(bo, text("button-forget-yes"))
    assert not any(b'"Bo"' in a + b for a, b in await club.app.runtime.db.read("SELECT snapshot, state FROM games"))
    await restart_with_all(club)
    assert club.table is None


@pytest.mark.parametrize(("path", "value"), [("$.memory", 7), ("$.phase", "siesta"), ("$.players[0].role", "juggler")])
async def test_a_state_that_no_longer_fits_is_treated_alike(club, path, value):
    club.expects_errors = True
    await club.begin("cattani")
    await club.stop_bot()
    rewrite(club, "UPDATE games SET state = CAST(json_set(CAST(state AS TEXT), ?, ?) AS BLOB)", path, value)
    await club.start_bot()
    assert club.last(club.group, text("stalled-no-pack"))
    await club.whisper(club.owner, "/stopgame")
    await club.open_lobby(players=[])
    assert club.table.in_lobby


async def test_a_lobby_without_its_pack_holds_its_place_until_it_is_ended(club):
    lobby = await club.open_lobby("cattani", club.people[:2])
    await restart_without(club, "cattani")
    assert text("denied-no-pack").is_in((await club.follow(club.people[3], lobby, text("button-join")))[0])
    await club.say(club.owner, "/stopgame")
    await club.flush()
    assert not club.last(club.group, text("stalled-over")).buttons
    assert not club.app.runtime.tables.unloaded


@pytest.mark.parametrize("has_pack", [False, True])
async def test_of_two_games_in_one_place_the_newer_is_kept(club, has_pack):
    await club.begin("cattani")
    older = club.table.id
    await club.stop_bot()
    rewrite(club, "UPDATE games SET ended_at = 1")
    await club.start_bot()
    await club.begin("classic")
    newer = club.table.id
    rewrite(club, "UPDATE games SET ended_at = NULL WHERE id = ?", older)
    await (restart_with_all(club) if has_pack else restart_without(club, "cattani"))
    assert await club.app.runtime.db.read("SELECT id FROM games WHERE ended_at IS NULL") == [(newer,)]
    assert club.last(club.group, text("stalled-superseded", pack="cattani"))
