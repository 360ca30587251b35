import asyncio
import io
import json

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiohttp import ClientSession

from tests.bot.playing import play_to_the_end
from tests.cli.tools import move_clock_until, webhook_settings
from tgmafia.sandbox.botapi.webhook import is_loopback
from tgmafia.storage import StorageError, inbox
from tgmafia.telegram.intake.inbox import UPDATE_KINDS
from tgmafia.telegram.intake.webhook import MAX_BODY_BYTES, SECRET_HEADER


@pytest.fixture
async def club(open_club):
    return await open_club(people=4, **webhook_settings())


def help_from(person):
    sender = {"id": person.id, "is_bot": False, "first_name": person.name}
    message = {"message_id": 1, "date": 1, "from": sender, "chat": {"id": person.id, "type": "private"}}
    return json.dumps({"update_id": 7, "message": message | {"text": "/help"}}).encode()


async def post(club, body, secret):
    headers = {} if secret is None else {SECRET_HEADER: secret}
    url = club.server.updates.webhook.url
    async with ClientSession() as session, session.post(url, data=io.BytesIO(body), headers=headers) as response:
        return response.status


async def test_a_whole_game_is_played_by_webhook(club):
    await club.begin()
    await play_to_the_end(club)

    assert not club.server.calls_to("getUpdates")
    assert club.server.updates.allowed == set(UPDATE_KINDS)


async def test_a_secret_is_generated_and_nothing_gets_in_without_it(club):
    secret, handled = club.server.updates.webhook.secret, club.app.inbox.handled
    assert len(secret) >= 32
    for wrong in (None, "", secret[:-1], secret + "x", "секрет"):
        assert await post(club, help_from(club.owner), wrong) == 403
    await club.settle()
    assert club.app.inbox.handled == handled


async def test_an_update_that_comes_twice_with_the_operators_secret_counts_once(open_club):
    club = await open_club(people=1, webhook_secret="12345", **webhook_settings())
    club.owner.private.started = True
    assert [await post(club, help_from(club.owner), "12345") for _ in range(2)] == [200, 200]
    await club.settle()
    assert len(club.messages(club.owner.private)) == 1


async def test_a_body_that_is_too_large_or_not_json_is_refused(club):
    secret = club.server.updates.webhook.secret
    bodies = (b" " * (MAX_BODY_BYTES + 1), b"{", b"\xff", b"[" * 100_000, b"[]")
    assert [await post(club, body, secret) for body in bodies] == [413, 400, 400, 400, 200]


async def test_an_update_is_not_confirmed_until_it_is_on_disk(club, monkeypatch):
    async def fail(*_):
        raise StorageError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(inbox, "store", fail)
        club.owner.say(club.group, "/newgame")
        await move_clock_until(club.clock, lambda: club.server.updates.webhook.last_error, step=0)
        assert "503" in club.server.updates.webhook.last_error
        assert club.server.updates.pending
    await move_clock_until(club.clock, lambda: club.table and club.app.is_idle())
    assert len(club.messages(club.group)[-1].buttons) > 1


async def test_a_vote_that_waited_out_a_restart_counts_before_the_overdue_timer(club, monkeypatch):
    await club.begin()
    await club.skip_to("vote")
    turn, ballot = club.table.turn, club.last(club.group, button=club.label(club.owner))
    voter = next(club.person_in(seat) for seat in club.game.seats_of() if club.person_in(seat) is not club.owner)
    label = next(club.label(club.person_in(s)) for s in club.game.seats_of() if s != club.seat(voter))
    await club.stop_bot()
    voter.press(ballot, label)
    club.clock.advance(club.table.deadline - club.clock.now() + 5)
    orders_at_release = []
    release = type(club.app.timers).release

    async def watched(timers):
        orders_at_release.extend(order.seat for table in timers._tables for order in table.game.orders)
        await release(timers)

    monkeypatch.setattr(type(club.app.timers), "release", watched)
    await club.start_bot()

    assert orders_at_release == [club.seat(voter)]
    assert club.table.turn == turn


async def test_games_wait_while_telegram_cannot_get_through(club):
    await club.begin()
    turn, webhook = club.table.turn, club.server.updates.webhook
    # As a reverse proxy that is down: the update never reaches the bot.
    webhook._post = lambda *_: asyncio.sleep(0, "Connection refused")
    club.owner.say(club.group, "/players")
    await move_clock_until(club.clock, lambda: not club.app.source.is_connected)
    asked = len(club.server.calls_to("getWebhookInfo"))
    await move_clock_until(club.clock, lambda: len(club.server.calls_to("getWebhookInfo")) > asked + 1, step=600)
    assert club.table.turn == turn

    del webhook._post
    await move_clock_until(club.clock, lambda: club.app.source.is_connected, step=5)
    assert club.table.turn == turn
    assert club.table.deadline > club.clock.now()


async def test_a_webhook_that_was_removed_is_set_again(club):
    await club.wait(60)
    await club.app.runtime.bot.delete_webhook()
    club.owner.say(club.group, "/newgame")
    await move_clock_until(club.clock, lambda: club.table)
    assert len(club.server.calls_to("setWebhook")) == 2


async def test_going_back_to_polling_removes_the_webhook(club):
    await club.stop_bot()
    del club.settings["webhook_url"]
    await club.start_bot()
    await club.say(club.owner, "/newgame")
    assert club.table
    assert club.server.updates.webhook is None


async def test_the_server_refuses_polling_beside_a_webhook_and_a_malformed_secret(club):
    bot = club.app.runtime.bot
    with pytest.raises(TelegramConflictError, match="webhook is active"):
        await bot.get_updates()
    with pytest.raises(TelegramBadRequest, match="unallowed characters"):
        await bot.set_webhook(club.server.updates.webhook.url, secret_token="a b")


def test_the_server_takes_only_loopback_for_a_webhook():
    assert all(map(is_loopback, ("http://127.0.0.1:1/a", "http://localhost/", "https://[::1]:1")))
    others = ("https://bot.invalid/", "http://127.0.0.1.invalid/", "http://localhost@bot.invalid/", "http://192.0.2.1/")
    assert not any(map(is_loopback, (*others, "ftp://127.0.0.1/", "127.0.0.1", "http://[")))
