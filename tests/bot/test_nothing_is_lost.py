import asyncio
import sqlite3

import pytest

from rulepacks.classic.pack import Classic
from tests.bot.finding import find
from tests.bot.texts import text
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.methods import METHODS
from tgmafia.telegram.request import Request


async def hurry(club, condition):
    """Move the clock through the bot's waits between attempts."""
    async with asyncio.timeout(20):
        while not condition():
            club.clock.advance(0.5)
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("fault", ["server_error", "garbage", "flood"])
async def test_a_message_is_retried_until_it_is_delivered(club, fault):
    club.server.faults.add(fault, "sendMessage", times=2, retry_after=3)
    club.owner.say(club.group, "/newgame")
    await hurry(club, lambda: find(club.owner, club.group, button=text("button-join")))
    await club.flush()
    assert len(club.all_with(club.group, text("lobby-empty"))) == 1


async def test_a_fast_game_waits_for_no_picture_and_makes_up_for_a_short_delay(open_club):
    club = await open_club(people=4, time_scale=0.05)
    await club.configure(lobby_seconds=3600, phase_seconds={"classic": {"night": 3600}})
    await club.open_lobby()
    club.server.faults.add("flood", "sendMessage", chat=club.owner.private, retry_after=2)
    club.owner.say(club.group, "/begin")

    await hurry(club, lambda: club.table.extended)

    bo = club.people[1].private
    assert all(club.last(bo, text("card-role")).id < photo.id for photo in bo.media)


async def test_neither_a_passing_denial_of_a_member_nor_a_missing_method_loses_anything(club, monkeypatch):
    look = METHODS["getChatMember"]

    def deny_once(*_):
        METHODS["getChatMember"] = look
        raise bad_request("PARTICIPANT_ID_INVALID")

    monkeypatch.setitem(METHODS, "getChatMember", deny_once)
    monkeypatch.delitem(METHODS, "deleteMessage")
    await club.begin()

    assert text("phase-night", round=1).is_in((await club.whisper(club.owner, "/role"))[-1])


async def test_a_message_that_was_never_sent_goes_out_after_a_restart(club):
    club.server.faults.add("server_error", "sendMessage")
    club.owner.say(club.group, "/newgame")
    await club.server.until(lambda: any(call.fault for call in club.server.calls))
    await club.restart()
    assert len(club.all_with(club.group, text("lobby-empty"))) == 1


async def test_an_update_that_is_repeated_counts_once_also_across_a_restart(club):
    await club.open_lobby(players=[])
    await club.say(club.owner, "/addbot")
    update = club.server.updates.history[-1]
    club.server.updates.inject(update)
    await club.restart()
    club.server.updates.inject(update)
    await club.settle()
    assert len(club.table.occupants) == 1


@pytest.mark.parametrize(
    "update", [{"message": {"chat": {"type": "private"}}}, {"message": 7}, {"callback_query": {}}, {"novelty": 1}]
)
async def test_an_undecodable_update_holds_up_no_other(club, update):
    club.expects_errors = True
    club.server.updates.inject(update)
    (lobby,) = await club.say(club.owner, "/newgame")
    assert text("button-join") in lobby.labels


async def test_a_tap_or_command_that_meets_a_bug_is_answered_and_changes_nothing(club, monkeypatch):
    await club.begin()
    club.expects_errors = True
    doctor = club.the("doctor")

    def broken(*_):
        raise RuntimeError("a bug")

    with monkeypatch.context() as patched:
        patched.setattr(Request, "table", broken)
        patched.setattr(Request, "table_here", broken)
        answer = await club.press(doctor, club.panel(doctor), "1. Ann")
        (reply,) = await club.say(club.owner, "/players")

    assert text("denied-mishap").is_in(answer)
    assert text("denied-mishap").is_in(reply)
    assert not club.game.orders
    assert (await club.press(doctor, club.panel(doctor), "1. Ann")).text == text("toast-saved")


async def test_a_groups_chatter_is_never_stored(club, tmp_path):
    await club.say(club.owner, "Just chatting about penguins")
    assert not any(b"penguins" in file.read_bytes() for file in (tmp_path / "club0").glob("bot.db*"))


async def test_a_tap_is_answered_only_once_its_move_is_on_disk(club, monkeypatch):
    await club.begin()
    doctor, db = club.the("doctor"), club.app.runtime.db
    transact, refused = db._transact, []

    async def disk_full_for_moves(statements):
        if any("journal" in sql for sql, _ in statements) and len(refused) < 2:
            refused.append(len(club.server.calls_to("answerCallbackQuery")))
            raise sqlite3.OperationalError("database or disk is full")
        await transact(statements)

    monkeypatch.setattr(db, "_transact", disk_full_for_moves)
    tap = doctor.press(club.panel(doctor), "1. Ann")
    await hurry(club, lambda: club.game.orders)

    assert refused == [0, 0]
    assert (await tap).text == text("toast-saved")
    assert len(club.game.orders) == 1


async def test_a_deleted_status_is_sent_again(club):
    await club.begin()
    club.owner.moderate(club.group).delete_message(club.last(club.group, text("status-alive")))
    await club.skip()
    await club.flush()
    assert club.last(club.group, text("status-alive")) in club.group.pinned


async def test_no_phase_closes_while_updates_cannot_be_fetched(club):
    await club.begin()
    club.server.faults.add("server_error", "getUpdates", times=2)
    club.owner.say(club.owner.private, "/help")
    await hurry(club, lambda: not club.app.source.is_connected)
    club.clock.advance(300)
    await club.settle()
    assert club.game.phase == "night"
    assert club.table.deadline - club.clock.now() > 55


class Fragile(Classic):
    def advance(self, draft):
        raise KeyError("the don is in seat 3")


async def test_an_exception_in_a_pack_pauses_that_game_alone_and_tells_no_secret(open_club, caplog):
    club = await open_club(people=10, packs={"classic": Fragile()})
    club.expects_errors = True
    operator = club.people[9]
    await club.whisper(operator, "/help")
    club.settings["operators"] = (operator.id,)
    await club.restart()
    await club.begin(players=club.people[:4])
    await club.tap(club.the("don"), club.label(club.the("citizen")))
    before = club.game

    await club.skip()

    assert (club.game, club.table.paused) == (before, "fault")
    told = text("notice-fault") | text("notice-fault-private")
    notices = [club.last(chat, told) for chat in (club.group, club.owner.private, operator.private)]
    logged = [record.getMessage() for record in caplog.records if record.levelname != "DEBUG"]
    assert not any("seat 3" in line for line in [*(notice.text for notice in notices), *logged])
    club.group = club.owner.create_group("Other", club.people[4:8])
    await club.begin(players=club.people[4:8])


class Unstoppable(Classic):
    def finish(self, draft):
        raise KeyError


async def test_a_game_can_be_stopped_even_if_its_rules_fail_at_that(open_club):
    club = await open_club(people=4, packs={"classic": Unstoppable()})
    club.expects_errors = True
    await club.begin()
    await club.say(club.owner, "/stopgame")
    assert club.table.paused == "fault"
    await club.say(club.owner, "/stopgame")
    assert club.table is None
    assert text("role-don").is_in(club.last(club.group, "#mafia_result"))


async def test_a_game_whose_pack_is_missing_is_kept_for_when_it_is_back(club):
    await club.begin("mayor")
    before, packs = club.game, dict(club.app.runtime.packs)
    club.expects_errors = True
    club.packs = {"classic": packs["classic"]}
    await club.restart()
    assert club.table is None

    club.packs = packs
    await club.restart()
    assert club.game == before


@pytest.mark.parametrize("loss", ["topic", "group"])
async def test_a_game_whose_chat_is_deleted_ends_and_frees_its_players(open_club, loss):
    club = await open_club(people=4, kind="forum")
    moderator = club.owner.moderate(club.group)
    club.topic = moderator.create_topic("Games")
    await club.begin()

    if loss == "topic":
        moderator.delete_topic(club.topic)
    else:
        moderator.delete_group()
    await club.skip()
    for _ in range(10):
        await club.wait(24 * 3600)
    assert club.table is None

    assert all(club.last(person.private, text("farewell-title")) for person in club.people)
    await club.flush()


async def test_a_deleted_ballot_is_sent_again_at_the_next_vote(club):
    await club.begin()
    await club.skip_to("vote")
    await club.flush()
    ballot = club.last(club.group, button="2. Bo")
    await club.vote(club.owner, "2. Bo")
    club.owner.moderate(club.group).delete_message(ballot)
    await club.flush()
    assert any("MESSAGE_ID_INVALID" in (call.error or "") for call in club.server.calls)
    assert club.last(club.group, button="2. Bo").id > ballot.id
