"""The Bot API methods, by name."""

from collections.abc import Callable

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.methods import bot, chats, ephemeral, invites, media, members, messages, reactions
from tgmafia.sandbox.botapi.world import World

METHODS: dict[str, Callable[[World, Call], object]] = {
    "answerCallbackQuery": bot.answer_callback_query,
    "approveChatJoinRequest": invites.approve_chat_join_request,
    "banChatMember": members.ban_chat_member,
    "createChatInviteLink": invites.create_chat_invite_link,
    "declineChatJoinRequest": invites.decline_chat_join_request,
    "deleteEphemeralMessage": ephemeral.delete_ephemeral_message,
    "deleteMessage": messages.delete_message,
    "deleteMessages": messages.delete_messages,
    "deleteMyCommands": bot.delete_my_commands,
    "deleteWebhook": bot.delete_webhook,
    "editEphemeralMessageReplyMarkup": ephemeral.edit_ephemeral_message_reply_markup,
    "editEphemeralMessageText": ephemeral.edit_ephemeral_message_text,
    "editMessageReplyMarkup": messages.edit_message_reply_markup,
    "editMessageText": messages.edit_message_text,
    "getChat": chats.get_chat,
    "getChatAdministrators": members.get_chat_administrators,
    "getChatMember": members.get_chat_member,
    "getChatMemberCount": members.get_chat_member_count,
    "getFile": media.get_file,
    "getMe": bot.get_me,
    "getMyCommands": bot.get_my_commands,
    "getMyDefaultAdministratorRights": bot.get_my_default_administrator_rights,
    "getUpdates": bot.get_updates,
    "getWebhookInfo": bot.get_webhook_info,
    "leaveChat": chats.leave_chat,
    "pinChatMessage": chats.pin_chat_message,
    "restrictChatMember": members.restrict_chat_member,
    "revokeChatInviteLink": invites.revoke_chat_invite_link,
    "sendAnimation": media.send_animation,
    "sendDocument": media.send_document,
    "sendMessage": messages.send_message,
    "sendPhoto": media.send_photo,
    "setChatPermissions": chats.set_chat_permissions,
    "setChatTitle": chats.set_chat_title,
    "setMessageReaction": reactions.set_message_reaction,
    "setMyCommands": bot.set_my_commands,
    "setMyDefaultAdministratorRights": bot.set_my_default_administrator_rights,
    "setMyDescription": bot.set_my_description,
    "setMyShortDescription": bot.set_my_short_description,
    "setWebhook": bot.set_webhook,
    "unbanChatMember": members.unban_chat_member,
    "unpinChatMessage": chats.unpin_chat_message,
}
