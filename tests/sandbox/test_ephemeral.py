import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramRetryAfter
from aiogram.types import BotCommand, EphemeralMessageParameters, InlineKeyboardButton, InlineKeyboardMarkup

from tgmafia.sandbox.botapi import Limits, RefusedError

YES = InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text="Yes", callback_data="yes")]])


@pytest.fixture
def send(bot, group):
    def send(person, text="psst", *, query=None, chat=group):
        parameters = EphemeralMessageParameters(receiver_user_id=person.id, callback_query_id=query)
        return bot.send_message(chat.id, text, reply_markup=YES, ephemeral_message_parameters=parameters)

    return send


def address(sent):
    return sent.chat.id, sent.receiver_user.id, sent.ephemeral_message_id


async def test_only_the_receiver_sees_it_and_presses_its_buttons(send, fetch, group, ann, bo):
    before = ann.say(group, "before")
    sent = await send(bo)
    after = ann.say(group, "after")
    message = bo.find(group, "psst", after=before.id)
    assert (sent.message_id, sent.receiver_user.id, after.id) == (0, bo.id, before.id + 1)
    assert bo.sees(group)[-3:] == [before, message, after]
    assert ann.sees(group)[-2:] == group.messages[-2:] == [before, after]
    assert bo.find(group, "psst", after=after.id) is None
    with pytest.raises(RefusedError):
        ann.press(message, "Yes")
    bo.press(message, "Yes")
    assert address((await fetch())[-1].callback_query.message) == address(sent)


async def test_it_goes_only_to_a_member_of_a_group(server, send, bo):
    with pytest.raises(TelegramBadRequest, match="USER_NOT_PARTICIPANT"):
        await send(server.add_person("Cy"))
    with pytest.raises(TelegramBadRequest, match="only to groups"):
        await send(bo, chat=bo.start_bot())


async def test_a_bot_that_is_no_admin_needs_the_receivers_recent_press(server, bot, send, group, ann, bo):
    ann.moderate(group).demote(server.bot)
    await bot.send_message(group.id, "?", reply_markup=YES)
    tap = bo.press(bo.find(group), "Yes")
    await bot.answer_callback_query(tap.id)
    await send(bo, query=tap.id)
    for person, query, later in [(bo, None, 0), (ann, tap.id, 0), (bo, tap.id, 16)]:
        server.clock.advance(later)
        with pytest.raises(TelegramBadRequest, match="BOT_NOT_ADMIN"):
            await send(person, query=query)


async def test_an_ephemeral_command_is_hidden_and_may_be_replied_to_at_once(server, bot, fetch, group, ann, bo):
    ann.moderate(group).demote(server.bot)
    await bot.set_my_commands([BotCommand(command="role", description="Role", is_ephemeral=True)])
    command = bo.say(group, "/role")
    received = (await fetch())[-1].message
    await received.reply("Don")
    assert bo.find(group, "Don").reply_to is command
    assert [message.text for message in ann.sees(group) if message.text] == []
    server.clock.advance(16)
    with pytest.raises(TelegramBadRequest, match="message to be replied not found"):
        await received.reply("late")


async def test_it_is_edited_and_deleted_by_its_own_id_which_is_then_reused(bot, send, group, ann, bo):
    sent = await send(bo)
    message = bo.find(group)
    await bot.edit_ephemeral_message_reply_markup(*address(sent))
    assert message.labels == []
    await bot.edit_ephemeral_message_text(*address(sent), text="new")
    assert message.text == "new"
    with pytest.raises(TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await bot.edit_ephemeral_message_text(*address(sent), text="a" * 1025)
    with pytest.raises(TelegramBadRequest, match="message to delete not found"):
        await bot.delete_ephemeral_message(group.id, ann.id, sent.ephemeral_message_id)
    await bot.delete_ephemeral_message(*address(sent))
    assert address(await send(bo)) == address(sent)
    assert message.deleted


async def test_sends_edits_and_deletions_may_succeed_and_never_arrive(server, bot, send, group, bo):
    sent = await send(bo, "first")
    server.ephemeral.arrive = False
    await send(bo, "second")
    await bot.edit_ephemeral_message_text(*address(sent), text="edited")
    await bot.delete_ephemeral_message(*address(sent))
    assert bo.find(group).text == "first"


async def test_a_switch_says_whether_they_use_up_the_groups_minute(server, bot, send, group, bo):
    server.set_limits(Limits(group_per_minute=2))
    await send(bo)
    server.ephemeral.count_in_group = False
    await send(bo)
    await bot.send_message(group.id, "the second that counts")
    await send(bo)
    server.ephemeral.count_in_group = True
    with pytest.raises(TelegramRetryAfter):
        await send(bo)
