"""What all ways of sending share: the reply, the topic, the receiver, the keyboard and flood control."""

from tgmafia.sandbox.botapi.calls import Call, field_of
from tgmafia.sandbox.botapi.chats import Chat
from tgmafia.sandbox.botapi.errors import bad_request, not_modelled
from tgmafia.sandbox.botapi.keyboards import inline_keyboard, reply_keyboard
from tgmafia.sandbox.botapi.messages import Json, Message
from tgmafia.sandbox.botapi.methods.receivers import ephemeral_reply_target, receiver
from tgmafia.sandbox.botapi.world import World


def send(world: World, call: Call, message: Message) -> Json:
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
    count_message(world, message)
    if not message.receiver:
        chat.reply_keyboard, chat.bot_has_posted = keys, True
    return world.encode(world.post(message))


def count_message(world: World, message: Message) -> None:
    world.flood.spend(message.chat, in_chat=not message.receiver or world.ephemeral.count_in_group)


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
