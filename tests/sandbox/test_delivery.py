import asyncio

import pytest
from aiogram import Bot
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramConflictError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)

from tgmafia.sandbox.botapi import Limits


async def test_only_the_right_token_is_served(server, bot):
    assert (await bot.get_me()).username == server.bot.username
    with pytest.raises(TelegramUnauthorizedError):
        await Bot("1:wrong", session=bot.session).get_me()


async def test_a_long_poll_wakes_and_an_update_stays_until_confirmed(server, bot, ann):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await server.until(lambda: server.calls)
    ann.start_bot("abc")
    [update] = await poll
    assert update.message.text == "/start abc"
    assert (await bot.get_webhook_info()).pending_update_count == 1
    assert await bot.get_updates(offset=update.update_id + 1) == []


async def test_a_second_poller_ends_the_first_and_closing_ends_the_second(server, bot):
    first = asyncio.create_task(bot.get_updates(timeout=30))
    await server.until(lambda: server.calls)
    second = asyncio.create_task(bot.get_updates(timeout=30))
    with pytest.raises(TelegramConflictError):
        await first
    server.updates.close()
    assert await second == []


async def test_taps_are_kept_for_150_seconds(server, fetch, group, bo):
    bo.forge(bo.say(group, "hi"), "data")
    server.clock.advance(151)
    assert [update.event_type for update in await fetch()] == ["message"]


async def test_a_repeated_update_arrives_although_the_offset_is_past_it(server, bot, fetch, ann):
    ann.start_bot()
    [first] = await fetch()
    server.updates.inject(server.updates.history[-1])
    offset = first.update_id + 1
    assert [update.update_id for update in await bot.get_updates(offset=offset)] == [first.update_id]
    assert await bot.get_updates(offset=offset) == []


async def test_chat_member_updates_come_only_on_request(fetch, group, bo):
    bo.leave(group)
    assert [update.event_type for update in await fetch(allowed_updates=["chat_member"])] == ["message"]
    bo.join(group)
    assert [update.event_type for update in await fetch()] == ["chat_member"]


async def test_privacy_mode(server, bot, fetch, ann):
    chat = ann.create_group("Quiet", bot="member")
    addressed = f"/named@{server.bot.username}"
    for text in ("chatter", "/early", addressed, "/other@other_bot"):
        ann.say(chat, text)
    await bot.send_message(chat.id, "hello")
    ann.say(chat, "/bare")
    ann.say(chat, "reply", reply_to=ann.find(chat))
    assert [u.message.text for u in await fetch() if u.message and u.message.text] == [addressed, "/bare", "reply"]


async def test_anonymous_admins_and_channels_hide_the_person(fetch, group, ann, bo):
    channel = bo.create_channel("News")
    ann.say(group, "a", anonymously=True)
    bo.say(group, "b", as_channel=channel)
    senders = [(update.message.from_user.id, update.message.sender_chat.id) for update in await fetch()]
    assert senders == [(1087968824, group.id), (136817688, channel.id)]


async def test_sends_and_edits_share_a_groups_minute(server, bot, group):
    server.set_limits(Limits(group_per_minute=2))
    sent = await bot.send_message(group.id, "1")
    server.clock.advance(20)
    await sent.edit_text("2")
    with pytest.raises(TelegramRetryAfter) as flood:
        await bot.send_message(group.id, "3")
    assert 35 <= flood.value.retry_after <= 40
    server.clock.advance(flood.value.retry_after)
    await bot.send_message(group.id, "3")


@pytest.mark.parametrize(("limits", "passed"), [(Limits(), 3), (Limits(global_per_second=2), 2)])
async def test_a_burst_in_private_is_short(server, bot, ann, limits, passed):
    server.set_limits(limits)
    ann.start_bot()
    await asyncio.gather(*(bot.send_message(ann.id, "hi") for _ in range(5)), return_exceptions=True)
    assert sorted(call.status for call in server.calls) == [200] * passed + [429] * (5 - passed)


@pytest.mark.parametrize(
    ("fault", "error", "arrives"),
    [
        ("flood", TelegramRetryAfter, False),
        ("server_error", TelegramServerError, False),
        ("garbage", ClientDecodeError, False),
        ("lost_reply", TelegramNetworkError, True),
    ],
)
async def test_faults_hit_only_matching_calls(server, bot, group, ann, fault, error, arrives):
    server.faults.add(fault, "sendMessage", chat=group)
    await bot.send_message(ann.start_bot().id, "elsewhere")
    with pytest.raises(error):
        await bot.send_message(group.id, "spoilt")
    await bot.send_message(group.id, "fine")
    assert bool(ann.find(group, "spoilt")) == arrives
    assert [call.fault for call in server.calls_to("sendMessage")] == [None, fault, None]


async def test_a_wait_that_fails_shows_the_chat(server, group, ann):
    ann.say(group, "anyone here?")
    with pytest.raises(TimeoutError, match=r"Ann: anyone here\?"):
        await server.until(lambda: ann.find(group), within=0.01)
