"""The simulation can fail: each test plants one bug in the bot, and the verdict must name its harm."""

import pytest
from aiogram.exceptions import TelegramServerError

from tests.faults.scenario import Scenario
from tests.faults.simulation import simulate
from tgmafia.features.money import in_game
from tgmafia.features.rooms.room_sync import RoomSync
from tgmafia.features.silence.mutes import Mutes
from tgmafia.hosting.outbox.items import Rank
from tgmafia.storage import Database, inbox
from tgmafia.telegram.client import is_transient
from tgmafia.telegram.sending import allowances, queue

pytestmark = pytest.mark.slow


def assert_caught(harm, pack, *faults, phases=1, **shape):
    """Whether one seed meets a bug depends on all the bot's timing, so a few are tried."""
    shape = {"limits": False, "groups": 1, "mute_everyone": False} | shape
    outcomes = (simulate(Scenario(pack, seed, faults, phases=phases, **shape)) for seed in range(12))
    caught = next((outcome for outcome in outcomes if any(harm in problem for problem in outcome.problems)), None)
    assert caught, f"no seed shows that {harm}"
    return caught


async def do_nothing(*_):
    return True


def test_answering_before_the_commit_is_caught(monkeypatch):
    commit = Database.commit

    async def write_behind(self, transaction):
        """A move takes effect in memory and is answered, but reaches the disk only when its phase ends."""
        owed = self.__dict__.setdefault("owed", [])
        inputs = [row[6] for sql, row in transaction.statements if "INTO journal" in sql]
        if any(not given.startswith((b'{"type":"order"', b'{"type":"withdraw"')) for given in inputs):
            transaction.statements[:0] = owed
            owed.clear()
        elif inputs or any("INTO games" in sql and owed for sql, _ in transaction.statements):
            owed += [each for each in transaction.statements if "inbox" not in each[0]]
            transaction.statements = [each for each in transaction.statements if "inbox" in each[0]]
        await commit(self, transaction)

    monkeypatch.setattr(Database, "commit", write_behind)
    assert_caught("a confirmed move was lost", "classic", "crash", phases=3)


def test_handling_a_repeated_update_again_is_caught(monkeypatch):
    store = inbox.store

    async def forgetful(db, updates, now):
        await store(db, updates, now)
        return list(updates)

    monkeypatch.setattr(inbox, "store", forgetful)
    assert_caught("a move counted too often", "classic", "repeated_update")


def test_dropping_a_letter_on_a_server_error_is_caught(monkeypatch):
    def is_worth_retrying(error):
        return is_transient(error) and not isinstance(error, TelegramServerError)

    monkeypatch.setattr("tgmafia.telegram.sending.sender.is_transient", is_worth_retrying)
    assert_caught("a message never reached", "classic", "server_error", phases=2)


def test_never_unmuting_is_caught_and_the_report_says_how_to_repeat_it(monkeypatch):
    monkeypatch.setattr(Mutes, "unmute", do_nothing)
    caught = assert_caught("is left muted", "classic", mute_everyone=True)
    assert f"python -m tests.faults --pack classic --seed {caught.scenario.seed} --faults" in str(caught)


def test_never_clearing_a_room_is_caught(monkeypatch):
    monkeypatch.setattr(RoomSync, "_remove", do_nothing)
    assert_caught("is left in Room", "classic")


def test_a_lost_transfer_is_caught(monkeypatch):
    enter = in_game._enter

    async def leaky(change, transfer, holder):
        if transfer.seat == 1:
            await enter(change, transfer, holder)

    monkeypatch.setattr(in_game, "_enter", leaky)
    assert_caught("the books do not balance", "cattani", phases=3)


def test_a_timer_that_never_goes_off_is_caught(monkeypatch):
    monkeypatch.setattr("tgmafia.hosting.timing.timers.Timers._may_close", lambda *_: False)
    monkeypatch.setattr("tests.faults.simulation._STORMY_BEATS", 0)
    monkeypatch.setattr("tests.faults.simulation._CALM_BEATS", 12)
    assert_caught("never ended", "classic")


def test_sending_past_the_limits_is_caught(monkeypatch):
    monkeypatch.setattr(
        allowances, "for_a_chat", lambda *_: [allowances.Allowance(1000, 1, (allowances.Share(1),) * 4)]
    )
    assert_caught("earned a 429", "classic", phases=2, limits=True)


def test_dropping_an_edit_like_atmosphere_is_caught(monkeypatch):
    monkeypatch.setitem(queue.PRIORITIES, Rank.REFRESH, allowances.Priority.ATMOSPHERE)
    monkeypatch.setattr("tgmafia.telegram.sending.sender._ATMOSPHERE_PATIENCE", 0)
    assert_caught("a ballot was never closed", "classic", phases=3)


def test_dropping_a_reply_like_atmosphere_is_caught(monkeypatch):
    monkeypatch.setitem(queue.PRIORITIES, Rank.REPLY, allowances.Priority.ATMOSPHERE)
    monkeypatch.setattr("tgmafia.telegram.sending.sender._ATMOSPHERE_PATIENCE", 0)
    assert_caught("a reply never came", "classic", phases=2)
