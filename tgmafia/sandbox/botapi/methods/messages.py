"""Sending, editing and deleting messages."""

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.entities import Entity
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.messages import Json, Keyboard, Message
from tgmafia.sandbox.botapi.methods.access import readable_chat, writable_chat
from tgmafia.sandbox.botapi.methods.content import new_keyboard, new_text, text_of
from tgmafia.sandbox.botapi.methods.sending import count_message, send
from tgmafia.sandbox.botapi.world import World

MAX_DELETIONS = 100
DELETABLE_FOR = 48 * 3600
CACHED_FOR = 30 * 60

_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


def send_message(world: World, call: Call) -> Json:
    chat = writable_chat(world, call)
    if not chat.may_write(world.bot):
        raise bad_request("not enough rights to send text messages to the chat")
    return send(world, call, Message(chat, world.bot, *text_of(world, call)))


def edit_message_text(world: World, call: Call) -> Json:
    message = _editable(world, call)
    return _edit(world, message, *new_text(world, call, message), new_keyboard(call))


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


def _edit(world: World, message: Message, text: str, entities: tuple[Entity, ...], keyboard: Keyboard) -> Json:
    if (text, entities, keyboard) == (message.text, message.entities, message.keyboard):
        raise bad_request(_NOT_MODIFIED)
    count_message(world, message)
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
