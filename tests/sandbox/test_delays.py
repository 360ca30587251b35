"""The delays are far longer than any test, so only a move of the clock can end one."""

import asyncio

import pytest
from aiogram.exceptions import TelegramRetryAfter
from aiogram.types import BufferedInputFile, ChatPermissions

HOUR = 3600


async def under_way(server, request, method):
    """Make the request, and wait until the server has all of it."""
    task = asyncio.create_task(request)
    while not any(call.params and call.status is None for call in server.calls_to(method)):
        assert not task.done()
        await asyncio.sleep(0)
    return task


async def test_a_call_takes_effect_when_its_latency_has_passed(server, bot, group, ann):
    server.latency.default, server.latency.methods["getMe"] = HOUR, 0
    sending = await under_way(server, bot.send_message(group.id, "slow"), "sendMessage")
    await bot.get_me()
    assert not ann.find(group, "slow")
    server.clock.advance(HOUR)
    await sending
    [call] = server.calls_to("sendMessage")
    assert call.at + HOUR <= ann.find(group, "slow").date <= call.ended


async def test_a_slow_upload_is_delivered_although_the_bot_gave_up(server, bot, group):
    server.latency.upload = HOUR
    sending = await under_way(server, bot.send_document(group.id, BufferedInputFile(b"x", "a.txt")), "sendDocument")
    sending.cancel()
    await asyncio.wait([sending])
    await bot.get_me()  # By its answer, the server has seen the connection close.
    assert group.media == []
    server.clock.advance(HOUR)
    [message] = await server.until(lambda: group.media)
    await bot.send_document(group.id, message.file.id)
    assert len(group.media) == 2


@pytest.mark.parametrize(("kind", "waits"), [("flood", [HOUR]), ("flood_wait", [HOUR, HOUR / 2])])
async def test_a_flood_hits_one_call_and_a_flood_wait_lasts(server, bot, group, bo, kind, waits):
    server.faults.add(kind, "restrictChatMember", retry_after=HOUR)
    for wait in waits:
        with pytest.raises(TelegramRetryAfter) as refusal:
            await bot.restrict_chat_member(group.id, bo.id, ChatPermissions())
        assert wait - 600 < refusal.value.retry_after <= wait
        server.clock.advance(HOUR / 2)
    await bot.restrict_chat_member(group.id, bo.id, ChatPermissions())
    assert bo.silence(group) == "restricted"
