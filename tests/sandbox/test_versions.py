import pytest
from aiogram.exceptions import ClientDecodeError, TelegramNotFound
from aiogram.types import EphemeralMessageParameters


@pytest.mark.parametrize("use", ["send", "pin", "reply"])
async def test_aiogram_cannot_decode_what_holds_a_rich_message_newer_than_it(server, bot, group, ann, bo, use):
    async def exchange():
        server.updates.drop_pending()
        rich = ann.say(group, "House rules", rich=True)
        if use == "pin":
            ann.moderate(group).pin(rich)
            return (await bot.get_chat(group.id)).pinned_message
        if use == "reply":
            server.updates.drop_pending()
            bo.say(group, "/newgame", reply_to=rich)
        [update] = await bot.get_updates()
        return update.message.reply_to_message or update.message

    with pytest.raises(ClientDecodeError):
        await exchange()
    server.set_version((10, 3))
    assert (await exchange()).rich_message.blocks[0].text == "House rules"


@pytest.mark.parametrize(
    ("version", "status", "missing"),
    [((10, 2), "administrator", "can_send_welcome_messages"), ((9, 6), "restricted", "can_react_to_messages")],
)
async def test_an_older_server_omits_fields_that_aiogram_demands(server, bot, group, ann, bo, version, status, missing):
    server.set_version(version)
    server.updates.allowed = frozenset({"chat_member"})
    moderator = ann.moderate(group)
    (moderator.promote if status == "administrator" else moderator.restrict)(bo)
    with pytest.raises(ClientDecodeError, match=missing):
        await bot.get_chat_member(group.id, bo.id)
    assert server.updates.pending[-1]["chat_member"]["new_chat_member"] == server.calls[-1].result


@pytest.mark.parametrize(
    ("version", "public"), [((10, 1), [True, True]), ((10, 2), [True, False]), ((10, 3), [False, False])]
)
async def test_an_older_server_publishes_what_was_meant_for_one(server, bot, group, ann, bo, version, public):
    server.set_version(version)
    await bot.send_message(
        group.id, "new", ephemeral_message_parameters=EphemeralMessageParameters(receiver_user_id=bo.id)
    )
    assert "ephemeral_message_parameters" in server.calls[-1].params
    await bot.send_message(group.id, "old", receiver_user_id=bo.id)
    assert [bool(ann.find(group, text)) for text in ("new", "old")] == public


async def test_an_older_server_lacks_newer_methods_and_says_less_of_the_bot(server, bot, group, bo):
    assert (await bot.get_me()).supports_join_request_queries is False
    server.set_version((10, 0))
    me = await bot.get_me()
    assert (me.supports_guest_queries, me.supports_join_request_queries) == (False, None)
    with pytest.raises(TelegramNotFound):
        await bot.delete_ephemeral_message(group.id, bo.id, 1)
