"""Editing and deleting ephemeral messages."""

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.entities import Entity, utf16_length
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.messages import Message
from tgmafia.sandbox.botapi.methods.access import writable_chat
from tgmafia.sandbox.botapi.methods.content import new_keyboard, new_text
from tgmafia.sandbox.botapi.methods.sending import count_message
from tgmafia.sandbox.botapi.world import World

# The documentation allows 4096, but longer edits were reported to fail.
MAX_EDITED_TEXT = 1024


def edit_ephemeral_message_text(world: World, call: Call) -> bool:
    message = _named_message(world, call, "edit")
    text, entities = new_text(world, call, message)
    if utf16_length(text) > MAX_EDITED_TEXT:
        raise bad_request("MESSAGE_TOO_LONG")
    return _edit(world, call, message, text, entities)


def edit_ephemeral_message_reply_markup(world: World, call: Call) -> bool:
    message = _named_message(world, call, "edit")
    return _edit(world, call, message, message.text, message.entities)


def delete_ephemeral_message(world: World, call: Call) -> bool:
    message = _named_message(world, call, "delete")
    if world.ephemeral.arrive:
        del message.chat.ephemeral[message.ephemeral_id]
    return True


def _named_message(world: World, call: Call, action: str) -> Message:
    message = writable_chat(world, call).ephemeral.get(call.required("ephemeral_message_id", int))
    receiver = world.users.get(call.required("receiver_user_id", int))
    if message is None or message.receiver is not receiver or message.sender is not world.bot:
        raise bad_request(f"message to {action} not found")
    return message


def _edit(world: World, call: Call, message: Message, text: str, entities: tuple[Entity, ...]) -> bool:
    keyboard = new_keyboard(call)
    count_message(world, message)
    if world.ephemeral.arrive:
        message.rewrite(text, entities, keyboard)
    return True
