import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    InaccessibleMessage,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    ReplyParameters,
)

from tgmafia.sandbox.botapi import Answer, RefusedError


def keyboard(data="yes", columns=1, rows=1):
    row = [InlineKeyboardButton(text="Yes", callback_data=data, style="success")] * columns
    return InlineKeyboardMarkup(inline_keyboard=[row] * rows)


def refused(reason):
    return pytest.raises(TelegramBadRequest, match=reason)


async def test_the_bot_writes_only_to_those_who_let_it(bot, group, bo):
    with refused("chat not found"):
        await bot.send_message(bo.id, "hi")
    bo.say(group, "hello")
    with pytest.raises(TelegramForbiddenError, match="can't initiate conversation"):
        await bot.send_message(bo.id, "hi")
    bo.start_bot()
    await bot.send_message(bo.id, "secret", protect_content=True)
    assert bo.find(bo.private, "secret").protected
    bo.block_bot()
    with pytest.raises(TelegramForbiddenError, match="bot was blocked by the user"):
        await bot.send_message(bo.id, "hi")


@pytest.mark.parametrize(
    ("markup", "reason"),
    [
        (keyboard("я" * 33), "BUTTON_DATA_INVALID"),
        (keyboard(columns=9), "reply markup is too long"),
        (keyboard(rows=101), "reply markup is too long"),
        (keyboard(None), "Text buttons are unallowed"),
    ],
)
async def test_bad_keyboards_are_refused(bot, group, markup, reason):
    with refused(reason):
        await bot.send_message(group.id, "?", reply_markup=markup)


async def test_an_edit_must_change_one_of_the_bots_own_messages(bot, group, ann):
    sent = await bot.send_message(group.id, "one", reply_markup=keyboard())
    with refused("message is not modified"):
        await sent.edit_text("one ", reply_markup=keyboard())
    await sent.edit_text("two")
    assert ann.find(group, "two").labels == []
    with refused("message can't be edited"):
        await bot.edit_message_reply_markup(chat_id=group.id, message_id=ann.say(group, "mine").id)
    await sent.delete()
    with refused("message to edit not found"):
        await sent.edit_text("three")
    with refused("message to be replied not found"):
        await bot.send_message(group.id, "re", reply_parameters=ReplyParameters(message_id=sent.message_id))


async def test_deleting_needs_the_right_and_a_young_message(server, bot, group, ann):
    first, second = ann.say(group, "1"), ann.say(group, "2")
    await bot.delete_messages(group.id, [first.id, 999])
    assert first.deleted
    own = await bot.send_message(group.id, "own")
    ann.moderate(group).demote(server.bot)
    with refused("message can't be deleted"):
        await bot.delete_message(group.id, second.id)
    server.clock.advance(48 * 3600)
    with refused("message can't be deleted"):
        await own.delete()


async def test_one_old_message_fails_a_whole_deletion(server, bot, group, ann):
    old = ann.say(group, "old")
    server.clock.advance(48 * 3600)
    young = ann.say(group, "young")
    with refused("message can't be deleted"):
        await bot.delete_messages(group.id, [old.id, young.id])
    assert not young.deleted


@pytest.mark.parametrize(("later", "first"), [(0, "MESSAGE_ID_INVALID"), (1800, "message to edit not found")])
async def test_the_first_edit_after_a_persons_deletion_has_its_own_error(server, bot, group, ann, later, first):
    sent = await bot.send_message(group.id, "ballot")
    ann.moderate(group).delete_message(ann.find(group, "ballot"))
    server.clock.advance(later)
    for error in (first, "message to edit not found"):
        with refused(error):
            await sent.edit_text("tally")


async def test_a_message_records_whether_it_notified(bot, group):
    await bot.send_message(group.id, "loud")
    await bot.send_message(group.id, "quiet", disable_notification=True)
    assert [message.notified for message in group.messages[-2:]] == [True, False]


async def test_pins_need_the_right_and_show_in_the_chat(server, bot, group, ann):
    sent = await bot.send_message(group.id, "status")
    await sent.pin()
    assert (await bot.get_chat(group.id)).pinned_message.text == "status"
    await sent.unpin()
    assert group.pinned == []
    ann.moderate(group).promote(server.bot, {"can_delete_messages"})
    with refused("not enough rights to manage pinned messages"):
        await sent.pin()


async def test_a_tap_is_answered_once_briefly_and_soon(server, bot, fetch, group, bo):
    await bot.send_message(group.id, "?", reply_markup=keyboard())
    tap, late = (bo.press(bo.find(group, button="Yes"), "Yes") for _ in range(2))
    query = (await fetch())[0].callback_query
    assert (query.from_user.id, query.data) == (bo.id, "yes")
    with refused("MESSAGE_TOO_LONG"):
        await query.answer("a" * 201)
    await query.answer("42", show_alert=True)
    assert await tap == Answer("42", alert=True)
    with refused("query is too old"):
        await query.answer()
    server.clock.advance(16)
    with refused("query is too old"):
        await bot.answer_callback_query(late.id)


async def test_a_forged_tap_may_come_from_a_deleted_message(bot, fetch, group, bo):
    sent = await bot.send_message(group.id, "?")
    message = bo.find(group)
    await sent.delete()
    bo.forge(message, "anything")
    [update] = await fetch()
    assert isinstance(update.callback_query.message, InaccessibleMessage)


async def test_topics(server, bot, fetch, ann):
    forum = ann.create_group("Club", kind="forum", rights=())
    admin = ann.moderate(forum)
    admin.create_topic("Mafia", topic=42)
    ann.say(forum, "hi", topic=42)
    await (await fetch())[-1].message.answer("hello")
    assert ann.find(forum, "hello").topic == 42
    with refused("message thread not found"):
        await bot.send_message(forum.id, "general", message_thread_id=1)
    admin.close_topic(42)
    with refused("TOPIC_CLOSED"):
        await bot.send_message(forum.id, "more", message_thread_id=42)
    admin.reopen_topic(42)
    await bot.send_message(forum.id, "more", message_thread_id=42)


@pytest.mark.parametrize("error", ["message thread not found", "TOPIC_DELETED"])
async def test_a_topic_is_deleted_with_its_messages_and_without_a_word(bot, fetch, ann, error):
    forum = ann.create_group("Club", kind="forum")
    topic = ann.moderate(forum).create_topic("Mafia")
    sent = await bot.send_message(forum.id, "ballot", message_thread_id=topic)
    await fetch()
    ann.moderate(forum).delete_topic(topic, error=error)
    assert await fetch() == []
    with refused(error):
        await sent.answer("more")
    with refused("MESSAGE_ID_INVALID"):
        await sent.edit_text("tally")


async def test_menus_follow_scope_and_language(bot, group, ann, bo):
    await bot.set_my_commands([BotCommand(command="help", description="Help")])
    await bot.set_my_commands([BotCommand(command="help", description="Помощь")], language_code="ru")
    admins = BotCommandScopeAllChatAdministrators()
    await bot.set_my_commands([BotCommand(command="newgame", description="Play")], scope=admins)
    assert [person.menu(group)[0]["description"] for person in (ann, bo)] == ["Play", "Помощь"]
    await bot.delete_my_commands(scope=admins)
    assert await bot.get_my_commands(scope=admins) == []
    with refused("BOT_COMMAND_INVALID"):
        await bot.set_my_commands([BotCommand(command="New-Game", description="Play")])


@pytest.mark.parametrize("description", ["1986", '"Mafia"', "null"])
async def test_a_description_that_looks_like_json_stays_text(server, bot, description):
    await bot.set_my_description(description)
    await bot.set_my_short_description(description)
    assert list(server.world.descriptions.values()) == [description] * 2


async def test_unpinning_with_no_id_passes_over_a_deleted_message(bot, group):
    first, second = [await bot.send_message(group.id, text) for text in ("first", "second")]
    await first.pin()
    await second.pin()
    await second.delete()
    await bot.unpin_chat_message(group.id)
    assert group.pinned == []


async def test_a_moderator_deletes_only_in_his_own_chat(group, ann):
    elsewhere = ann.say(ann.private, "hello")
    with pytest.raises(RefusedError, match="no such message"):
        ann.moderate(group).delete_message(elsewhere)
    assert elsewhere.id in group.history
