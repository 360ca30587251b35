"""All that the bot reads of Telegram's objects. Any other field is dropped unseen, so no change to it can break us.

To read another field, add it here. A test that meets a read of one that is not listed fails, and names it.
"""

from aiogram import types

CONTENT_KINDS = (
    *("text", "rich_message", "photo", "live_photo", "video", "video_note", "animation", "sticker", "voice", "audio"),
    *("document", "story", "poll", "checklist", "dice", "game", "contact", "location", "paid_media"),
)
"""A message with none of these is one of Telegram's own notices."""

_PERMISSIONS = " ".join(types.ChatPermissions.model_fields)
_RIGHTS = "can_delete_messages can_restrict_members can_invite_users can_pin_messages can_manage_topics can_change_info"
_PLACE = "message_id ephemeral_message_id date chat message_thread_id is_topic_message"

# Of an object whose type has no row, such as a sticker, the bot learns only that it is there.
FIELDS: dict[type, str] = {
    types.Update: "update_id message edited_message callback_query my_chat_member chat_member chat_join_request",
    types.Message: f"{_PLACE} from_user sender_chat is_automatic_forward reply_to_message caption chat_shared"
    " edit_date entities external_reply reply_to_story forward_origin link_preview_options forum_topic_reopened"
    " forum_topic_closed"
    f" left_chat_member migrate_to_chat_id migrate_from_chat_id forum_topic_created {' '.join(CONTENT_KINDS)}",
    types.MessageEntity: "type",
    types.LinkPreviewOptions: "url",
    types.CallbackQuery: "id from_user message data",
    types.ChatMemberUpdated: "chat from_user old_chat_member new_chat_member",
    types.ChatJoinRequest: "chat from_user",
    types.User: "id is_bot first_name last_name username language_code can_join_groups",
    types.Chat: "id type title is_forum",
    types.ChatFullInfo: "id type title is_forum username linked_chat_id has_visible_history permissions",
    types.ChatPermissions: _PERMISSIONS,
    types.ChatMemberOwner: "status user",
    types.ChatMemberAdministrator: f"status user {_RIGHTS}",
    types.ChatMemberMember: "status user",
    types.ChatMemberRestricted: f"status user is_member until_date {_PERMISSIONS}",
    types.ChatMemberLeft: "status user",
    types.ChatMemberBanned: "status user until_date",
    types.ChatShared: "request_id chat_id",
    types.ChatInviteLink: "invite_link",
    types.PhotoSize: "file_id",
    types.Animation: "file_id",
    types.Document: "file_id file_name file_size",
    types.File: "file_path",
    types.WebhookInfo: "url pending_update_count last_error_message",
}

TAPPED_MESSAGE = _PLACE
"""A tap brings back the whole of our own message, which may hold a secret and is of no use."""
