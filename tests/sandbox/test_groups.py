import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import (
    ChatAdministratorRights,
    ChatPermissions,
    KeyboardButton,
    KeyboardButtonRequestChat,
    ReplyKeyboardMarkup,
    ReplyKeyboardRemove,
)

from tgmafia.sandbox.botapi import ADMIN_RIGHTS, ALL_PERMISSIONS, RefusedError

MUTED = ChatPermissions(can_send_messages=False)
FREE = ChatPermissions(**dict.fromkeys(ALL_PERMISSIONS, True))


def refused(reason):
    return pytest.raises(TelegramBadRequest, match=reason)


@pytest.mark.parametrize(("term", "afterwards"), [(60, "member"), (20, "restricted"), (367 * 86400, "restricted")])
async def test_a_mute_ends_only_if_its_term_is_valid(server, bot, group, bo, term, afterwards):
    await bot.restrict_chat_member(group.id, bo.id, MUTED, until_date=int(server.clock.now()) + term)
    with pytest.raises(RefusedError, match="restricted"):
        bo.say(group, "hello")
    server.clock.advance(term + 1)
    assert (await bot.get_chat_member(group.id, bo.id)).status == afterwards


async def test_a_restriction_replaces_the_whole_standing(bot, group, ann, bo):
    await bot.restrict_chat_member(group.id, bo.id, ChatPermissions(can_send_polls=True))
    assert (group.member(bo).status, bo.silence(group)) == ("restricted", None)
    ann.moderate(group).ban(bo)
    await bot.restrict_chat_member(group.id, bo.id, FREE)
    assert group.member(bo).status == "left"


async def test_who_cannot_be_restricted(server, bot, group, ann, bo):
    with refused("can't remove chat owner"):
        await bot.restrict_chat_member(group.id, ann.id, MUTED)
    ann.moderate(group).promote(bo)
    with refused("user is an administrator of the chat"):
        await bot.ban_chat_member(group.id, bo.id)
    assert {admin.user.id for admin in await bot.get_chat_administrators(group.id)} == {ann.id, bo.id, bot.id}
    with refused("not enough rights to restrict/unrestrict chat member"):
        await bot.restrict_chat_member(ann.create_group("Weak", [bo], rights=()).id, bo.id, MUTED)
    with refused("available only for supergroups"):
        await bot.restrict_chat_member(ann.create_group("Basic", [bo], kind="group").id, bo.id, MUTED)


async def test_default_permissions_silence_all_but_admins(bot, group, ann, bo):
    await bot.set_chat_permissions(group.id, MUTED)
    assert (ann.silence(group), bo.silence(group)) == (None, "closed")
    with refused("CHAT_NOT_MODIFIED"):
        await bot.set_chat_permissions(group.id, MUTED)


async def test_unbanning_a_member_removes_him(bot, fetch, group, bo):
    await fetch(allowed_updates=["chat_member"])
    await bot.unban_chat_member(group.id, bo.id, only_if_banned=True)
    assert await bot.get_chat_member_count(group.id) == 3
    await bot.unban_chat_member(group.id, bo.id)
    assert [update.chat_member.new_chat_member.status for update in await fetch()] == ["kicked", "left"]


async def test_a_bot_that_is_out_is_refused(server, bot, fetch, group, ann):
    ann.moderate(group).ban(server.bot)
    assert (await fetch())[0].my_chat_member.new_chat_member.status == "kicked"
    with pytest.raises(TelegramForbiddenError, match="bot was kicked from the supergroup chat"):
        await bot.send_message(group.id, "hi")
    basic = ann.create_group("Basic", kind="group")
    await bot.leave_chat(basic.id)
    with pytest.raises(TelegramForbiddenError, match="bot is not a member of the group chat"):
        await bot.set_chat_title(basic.id, "Mine")


@pytest.mark.parametrize("updates", [True, False])
async def test_an_upgrade_changes_the_id(bot, fetch, ann, updates):
    old = ann.create_group("Basic", kind="group")
    await fetch()
    new = ann.moderate(old).upgrade(updates=updates)
    notices = [(u.message.migrate_to_chat_id, u.message.migrate_from_chat_id) for u in await fetch() if u.message]
    assert notices == ([(new.id, None), (None, old.id)] if updates else [])
    with pytest.raises(TelegramMigrateToChat) as error:
        await bot.send_message(old.id, "hi")
    assert (await bot.send_message(error.value.migrate_to_chat_id, "hi")).chat.id == new.id


async def test_a_join_request_admits_by_identity_and_history_stays_hidden(server, bot, fetch, group, ann):
    cy = server.add_person("Cy")
    ann.say(group, "earlier")
    link = await bot.create_chat_invite_link(group.id, creates_join_request=True)
    cy.open_link(link.invite_link)
    request = (await fetch())[-1].chat_join_request
    await request.answer_pm("wait")
    await request.approve()
    ann.say(group, "later")
    assert [message.text for message in cy.sees(group) if message.text] == ["later"]
    with refused("USER_ALREADY_PARTICIPANT"):
        await request.decline()
    await bot.revoke_chat_invite_link(group.id, link.invite_link)
    with pytest.raises(RefusedError, match="expired"):
        server.add_person("Di").open_link(link.invite_link)


async def test_a_member_limit_counts_those_present(server, bot, group):
    cy, di = server.add_person("Cy"), server.add_person("Di")
    url = (await bot.create_chat_invite_link(group.id, member_limit=1)).invite_link
    cy.open_link(url)
    with pytest.raises(RefusedError):
        di.open_link(url)
    cy.leave(group)
    assert di.open_link(url).member(di).present


async def test_a_startgroup_link_adds_rights_and_posts_its_payload(server, fetch, ann):
    chat = ann.create_group("Spare", rights={"can_pin_messages"})
    ann.open_link(f"https://t.me/{server.bot.username}?startgroup=room&admin=invite_users+change_info", group=chat)
    assert chat.member(server.bot).rights >= {"can_pin_messages", "can_invite_users", "can_change_info"}
    assert (await fetch())[-1].message.text == f"/start@{server.bot.username} room"


async def test_a_request_chat_button_yields_a_group(server, bot, fetch, ann):
    rights = ChatAdministratorRights(is_anonymous=False, **dict.fromkeys(ADMIN_RIGHTS, True))
    request = KeyboardButtonRequestChat(
        request_id=7, chat_is_channel=False, bot_administrator_rights=rights, user_administrator_rights=rights
    )
    markup = ReplyKeyboardMarkup(keyboard=[[KeyboardButton(text="Create", request_chat=request)]])
    await bot.send_message(ann.start_bot().id, "A room?", reply_markup=markup)
    room = ann.share_new_group("Create", "Den")
    shared = (await fetch())[-1].message.chat_shared
    assert (shared.request_id, shared.chat_id) == (7, room.id)
    assert (await bot.get_chat_member(room.id, bot.id)).can_restrict_members
    await bot.send_message(ann.id, "Thanks", reply_markup=ReplyKeyboardRemove())
    assert ann.private.reply_keyboard == ()


async def test_get_chat_is_silent_on_an_upgrade_whose_news_comes_after_chat_shared(bot, fetch, ann):
    request = KeyboardButtonRequestChat(request_id=7, chat_is_channel=False, bot_is_member=True)
    markup = ReplyKeyboardMarkup(keyboard=[[KeyboardButton(text="Create", request_chat=request)]])
    await bot.send_message(ann.start_bot().id, "?", reply_markup=markup)
    old = ann.share_new_group("Create", "Den", kind="group")
    new = ann.moderate(old).upgrade(updates=False)
    assert (await fetch())[-1].message.chat_shared.chat_id == old.id
    assert (await bot.get_chat(old.id)).type == "group"
    with pytest.raises(TelegramMigrateToChat):
        await bot.get_chat_member(old.id, ann.id)
    ann.moderate(old).announce_upgrade()
    assert (await fetch())[0].message.migrate_to_chat_id == new.id


async def test_hidden_members_are_shown_only_to_an_admin_bot(server, bot, ann, bo):
    group = ann.create_group("Club", [bo], bot="member", hidden_members=True)
    assert (await bot.get_chat(group.id)).has_hidden_members
    assert (await bot.get_chat_member(group.id, server.bot.id)).status == "member"
    assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [ann.id]
    with pytest.raises(TelegramBadRequest, match="CHAT_ADMIN_REQUIRED"):
        await bot.get_chat_member(group.id, ann.id)
    ann.moderate(group).promote(server.bot)
    assert (await bot.get_chat_member(group.id, bo.id)).status == "member"


async def test_the_bot_may_be_invited_first_and_promoted_afterwards(fetch, ann):
    ann.create_group("Den", bot="member_then_admin")
    changes = [update.my_chat_member for update in await fetch() if update.my_chat_member]
    assert [change.new_chat_member.status for change in changes] == ["member", "administrator"]
