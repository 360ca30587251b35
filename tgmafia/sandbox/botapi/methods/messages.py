"""Sending, editing and deleting messages."""

from tgmafia.sandbox.botapi.calls import Call, field_of
from tgmafia.sandbox.botapi.chats import Chat
from tgmafia.sandbox.botapi.entities import Entity, finish, utf16_length
from tgmafia.sandbox.botapi.errors import bad_request, not_modelled
from tgmafia.sandbox.botapi.keyboards import inline_keyboard, reply_keyboard
from tgmafia.sandbox.botapi.markup import parse_html
from tgmafia.sandbox.botapi.messages import MAX_TEXT, Json, Keyboard, Message
from tgmafia.sandbox.botapi.methods.access import readable_chat, writable_chat
from tgmafia.sandbox.botapi.methods.receivers import ephemeral_reply_target, receiver
from tgmafia.sandbox.botapi.world import World

MAX_RAW_BYTES = 32768
MAX_DELETIONS = 100
DELETABLE_FOR = 48 * 3600
CACHED_FOR = 30 * 60

_NOT_MODELLED = ("entities", "caption_entities", "rich_message", "business_connection_id")
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


def send_message(world: World, call: Call) -> Json:
    chat = writable_chat(world, call)
    if not chat.may_write(world.bot):
        raise bad_request("not enough rights to send text messages to the chat")
    return send(world, call, Message(chat, world.bot, *content(world, call)))


def send(world: World, call: Call, message: Message) -> Json:
    """Post a message with the parameters that all ways of sending share."""
    chat = message.chat
    markup = call.optional("reply_markup", dict) or {}
    replaces_keyboard = "keyboard" in markup or "remove_keyboard" in markup
    keys = reply_keyboard(markup, private=chat.is_private) if replaces_keyboard else chat.reply_keyboard
    message.reply_to = _reply_target(world, chat, call)
    message.receiver = receiver(world, call, chat, message.reply_to)
    if message.receiver and replaces_keyboard:
        raise not_modelled("a reply keyboard on an ephemeral message")
    message.lost = bool(message.receiver) and not world.ephemeral.arrive
    message.keyboard = inline_keyboard(markup)
    message.topic = _topic(world, chat, call, message.reply_to)
    message.protected, message.silent = call.flag("protect_content"), call.flag("disable_notification")
    message.link_preview = call.optional("link_preview_options", dict) or None
    message.editable = not markup or "inline_keyboard" in markup
    spend(world, message)
    if not message.receiver:
        chat.reply_keyboard, chat.bot_has_posted = keys, True
    return world.encode(world.post(message))


def spend(world: World, message: Message) -> None:
    world.flood.spend(message.chat, in_chat=not message.receiver or world.ephemeral.count_in_group)


def edit_message_text(world: World, call: Call) -> Json:
    message = _editable(world, call)
    if message.file:
        raise bad_request("there is no text in the message to edit")
    return _edit(world, message, *content(world, call), new_keyboard(call))


def edit_message_reply_markup(world: World, call: Call) -> Json:
    message = _editable(world, call)
    return _edit(world, message, message.text, message.entities, new_keyboard(call))


def delete_message(world: World, call: Call) -> bool:
    chat = readable_chat(world, call)
    message = chat.history.get(call.required("message_id", int))
    if message is None:
        raise bad_request("message to delete not found")
    return _delete(world, [message])


def delete_messages(world: World, call: Call) -> bool:
    chat = readable_chat(world, call)
    ids = call.required("message_ids", list)
    if not ids or not all(isinstance(message_id, int) for message_id in ids):
        raise bad_request("message identifiers are not specified")
    if len(ids) > MAX_DELETIONS:
        raise bad_request("too many message identifiers specified")
    return _delete(world, [chat.history[message_id] for message_id in set(ids) & chat.history.keys()])


def formatted(world: World, call: Call, parameter: str) -> tuple[str, tuple[Entity, ...]]:
    for name in _NOT_MODELLED:
        if name in call.params:
            raise not_modelled(name)
    raw = call.optional(parameter, str) or ""
    if len(raw.encode()) > MAX_RAW_BYTES:
        raise bad_request("text is too long")
    mode = (call.optional("parse_mode", str) or "").lower()
    if mode not in ("", "html"):
        raise not_modelled("Markdown") if mode.startswith("markdown") else bad_request("unsupported parse_mode")
    plain, formatting = parse_html(raw) if mode else (raw, [])
    # A mention of nobody is left as plain words.
    return finish(plain, (one for one in formatting if one.user_id is None or one.user_id in world.users))


def content(world: World, call: Call) -> tuple[str, tuple[Entity, ...]]:
    text, entities = formatted(world, call, "text")
    if not text:
        raise bad_request("message text is empty")
    if utf16_length(text) > MAX_TEXT:
        raise bad_request("message is too long")
    return text, entities


def _reply_target(world: World, chat: Chat, call: Call) -> Message | None:
    reply = call.optional("reply_parameters", dict) or {}
    if ephemeral_id := field_of(reply, "ephemeral_message_id", int):
        return ephemeral_reply_target(world, chat, ephemeral_id)
    message_id = field_of(reply, "message_id", int) or call.optional("reply_to_message_id", int)
    if message_id is None:
        return None
    optional = reply.get("allow_sending_without_reply") or call.flag("allow_sending_without_reply")
    if message_id not in chat.history and not optional:
        raise bad_request("message to be replied not found")
    return chat.history.get(message_id)


def _topic(world: World, chat: Chat, call: Call, reply_to: Message | None) -> int | None:
    topic = call.optional("message_thread_id", int) or (reply_to.topic if reply_to else None)
    if topic is None:
        return None
    if topic not in chat.topics:
        raise bad_request(chat.deleted_topics.get(topic, "message thread not found"))
    if chat.topics[topic].closed and not chat.member(world.bot).may("can_manage_topics"):
        raise bad_request("TOPIC_CLOSED")
    return topic


def _editable(world: World, call: Call) -> Message:
    chat, message_id = writable_chat(world, call), call.required("message_id", int)
    message = chat.history.get(message_id)
    if message is None:
        # The Bot API server learns of a person's deletion only when Telegram refuses this edit.
        deleted = chat.deleted_unnoticed.pop(message_id, None)
        cached = deleted is not None and world.clock.now() < deleted + CACHED_FOR
        raise bad_request("MESSAGE_ID_INVALID" if cached else "message to edit not found")
    if message.sender is not world.bot or message.service or not message.editable:
        raise bad_request("message can't be edited")
    return message


def new_keyboard(call: Call) -> Keyboard:
    markup = call.optional("reply_markup", dict)
    if markup and "inline_keyboard" not in markup:
        raise bad_request("inline keyboard expected")
    return inline_keyboard(markup)


def _edit(world: World, message: Message, text: str, entities: tuple[Entity, ...], keyboard: Keyboard) -> Json:
    if (text, entities, keyboard) == (message.text, message.entities, message.keyboard):
        raise bad_request(_NOT_MODIFIED)
    spend(world, message)
    message.rewrite(text, entities, keyboard)
    return world.encode(message)


def _delete(world: World, messages: list[Message]) -> bool:
    if not all(_may_delete(world, message) for message in messages):
        raise bad_request("message can't be deleted")
    for message in messages:
        del message.chat.history[message.id]
    return True


def _may_delete(world: World, message: Message) -> bool:
    chat = message.chat
    if world.clock.now() - message.date >= DELETABLE_FOR or "forum_topic_created" in message.service:
        return False
    return chat.is_private or message.sender is world.bot or chat.member(world.bot).may("can_delete_messages")
