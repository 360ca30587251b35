"""Plain cases of what goes wrong when a fault comes at an awkward moment."""

import asyncio
import sqlite3
from random import Random

from tests.bot.finding import find, follow
from tests.bot.playing import play_phase
from tests.bot.test_nothing_is_lost import hurry
from tests.bot.texts import text
from tests.features.rooms.scenes import ENTER, coven_club, door, give_room, guests, witches_inside
from tests.features.silence.quiet import muted, take_rights
from tests.leaks.timed_club import in_a_timed_club
from tgmafia.engine import Give, Number, form_for
from tgmafia.features.silence.signatures import SHORT_TERM
from tgmafia.hosting.play import orders, phases
from tgmafia.sandbox.botapi import NO_LIMITS
from tgmafia.texts import Narrator, plain


async def test_mutes_are_lifted_when_the_right_returns_after_the_game(club):
    await club.configure(mute_everyone=True)
    await club.begin()
    await take_rights(club, "can_restrict_members")
    await club.say(club.owner, "/stopgame")
    assert muted(club)
    await take_rights(club)
    assert muted(club) == []


async def test_a_room_is_cleared_when_the_rights_return_after_the_game(open_club):
    club, room, *witches = await witches_inside(open_club)
    club.keeper.moderate(room).demote(club.server.bot)
    await club.say(club.owner, "/stopgame")
    assert guests(club, room) >= set(witches)
    club.keeper.moderate(room).promote(club.server.bot)
    await club.settle()
    assert guests(club, room) == set()


async def test_a_player_whose_entry_is_heard_of_after_the_game_is_put_out(open_club, monkeypatch):
    club = await coven_club(open_club)
    room = await give_room(club)
    await club.begin("coven")
    witch, updates, delayed = club.the("witch"), club.server.updates, []
    with monkeypatch.context() as patch:
        follow(witch, door(witch), ENTER)
        patch.setattr(updates, "publish", lambda *update: delayed.append(update))
        await club.settle()
    await club.say(club.owner, "/stopgame")
    assert guests(club, room) == {witch}
    for update in delayed:
        updates.publish(*update)
    await club.settle()
    assert guests(club, room) == set()


async def test_the_lobby_follows_an_upgrade_although_the_disk_fills_in_the_middle_of_it(open_club, monkeypatch):
    club = await open_club(kind="group")
    await club.open_lobby(players=[])
    await club.flush()
    db = club.app.runtime.db
    transact, refused = db._transact, []

    async def full_once_for_a_letter(statements):
        if not refused and any("INTO outbox" in sql for sql, _ in statements):
            refused.append(statements)
            raise sqlite3.OperationalError("database or disk is full")
        await transact(statements)

    monkeypatch.setattr(db, "_transact", full_once_for_a_letter)
    old = club.group
    club.group = club.owner.moderate(old).upgrade(updates=False)
    club.server.world.announce(old, club.owner, migrate_to_chat_id=club.group.id)
    await club.server.until(lambda: refused)
    await hurry(club, lambda: find(club.owner, club.group, button=text("button-join")))
    await club.flush()
    assert len(club.all_with(club.group, text("lobby-empty"))) == 1


async def test_what_a_player_is_told_in_mid_phase_reaches_him_although_the_phase_closes_first(open_club):
    club = await open_club(people=16)
    await club.begin("cattani")
    await play_phase(club, Random(0))
    pack = club.app.runtime.packs["cattani"]
    form = form_for(pack, club.game, 1, "contract")
    kind = form.field().choices[0]
    contract = Give(1, "contract", (kind, form.field((kind,)).choices[0], Number(1)))

    async with club.app.runtime.tables.change(club.table.id) as change:
        orders.give(change, contract)
        (offer,) = change.steps[-1][1].facts
        phases.close_phase(change)
    await club.settle()

    contractor = club.person_in(offer.to[0])
    assert contractor.find(contractor.private, plain(Narrator(pack, "en", club.table.names).facts([offer])))


async def test_a_panel_that_was_deleted_for_a_new_one_comes_back_although_the_phase_closes_first(club):
    await club.begin()
    detective = club.the("detective")
    await club.tap(detective, club.label(club.the("don")))
    await club.skip()
    news = [message for message in detective.private.history.values() if not message.file][-1]
    finding = news.text.split("\n\n")[1]
    # As a crash right after the deletion leaves it.
    del detective.private.history[news.id]
    assert not detective.find(detective.private, finding)

    async with club.app.runtime.tables.change(club.table.id) as change:
        change.show_panel(club.table.seat_of(detective.id), fresh=True)
        phases.close_phase(change)
    await club.settle()

    assert detective.find(detective.private, finding)


async def test_a_report_of_our_own_mute_that_comes_after_a_restart_is_not_taken_for_a_moderators(club, monkeypatch):
    await club.configure(phase_seconds={"classic": {"night": 900}}, mute_everyone=True)
    await club.begin()
    sleepers, updates, delayed = club.people[1:], club.server.updates, []
    with monkeypatch.context() as patch:
        patch.setattr(updates, "publish", lambda *update: delayed.append(update))
        await club.wait(SHORT_TERM - 60)
        await club.server.until(lambda: len(delayed) == len(sleepers))
        await club.settle()
    await club.restart(after=5)
    for update in delayed:
        updates.publish(*update)
    await club.settle()
    await club.say(club.owner, "/stopgame")
    assert muted(club) == []


async def test_the_bot_stops_although_a_failure_hides_the_cancellation(club, monkeypatch):
    sending = asyncio.Event()

    async def fail_at_the_first_cancellation(*_):
        is_first = not sending.is_set()
        sending.set()
        try:
            await asyncio.Event().wait()
        except asyncio.CancelledError:
            if is_first:
                raise ConnectionError from None
            raise

    monkeypatch.setattr(club.app.sender, "_send_next", fail_at_the_first_cancellation)
    club.owner.say(club.group, "/newgame")
    await sending.wait()
    async with asyncio.timeout(20):
        await club.restart()
    assert len(club.all_with(club.group, text("lobby-empty"))) == 1


def test_sending_goes_on_when_the_clock_is_set_back():
    async def act(club):
        await club.open_lobby(players=[])
        lobby = club.last(club.group, button=text("button-join"))
        follow(club.owner, lobby, text("button-join"))
        await club.whisper(club.owner, "/help")
        # Telegram's own clock would not go back.
        club.server.set_limits(NO_LIMITS)
        asyncio.get_running_loop().epoch -= 3600
        for person in club.people[1:]:
            follow(person, lobby, text("button-join"))
        said = club.owner.say(club.owner.private, "/help")
        await asyncio.sleep(15)
        assert club.messages(club.owner.private, after=said.id)
        assert all(person.name in lobby.text for person in club.people)

    in_a_timed_club(act)
