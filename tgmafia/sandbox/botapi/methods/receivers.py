"""To whom a message goes, if it is ephemeral, and whether the bot may send it so."""

from tgmafia.sandbox.botapi.calls import Call, field_of
from tgmafia.sandbox.botapi.chats import Chat, User
from tgmafia.sandbox.botapi.errors import bad_request, not_modelled
from tgmafia.sandbox.botapi.messages import Message
from tgmafia.sandbox.botapi.world import World

RESPOND_WITHIN = 15


def receiver(world: World, call: Call, chat: Chat, reply_to: Message | None) -> User | None:
    # Bot API 10.2 had the same fields among the call's own parameters.
    fields = call.optional("ephemeral_message_parameters", dict) or call.params
    user_id = field_of(fields, "receiver_user_id", int)
    prompt = reply_to if reply_to and reply_to.receiver else None
    if user_id is None:
        if prompt or "ephemeral_message_parameters" in call.params:
            raise bad_request("receiver_user_id is empty")
        return None
    if fields.get("replace_callback_query_message"):
        raise not_modelled("replace_callback_query_message")
    if chat.is_private:
        raise bad_request("ephemeral messages can be sent only to groups")
    user = world.users.get(user_id)
    if user is None or user.is_bot or not chat.member(user).present:
        raise bad_request("USER_NOT_PARTICIPANT")
    press = world.ephemeral.presses.get(field_of(fields, "callback_query_id", str) or "")
    pressed = press and (press.user, press.chat) == (user, chat) and world.clock.now() <= press.date + RESPOND_WITHIN
    if not (pressed or (prompt and prompt.sender is user) or chat.member(world.bot).is_admin):
        raise bad_request("BOT_NOT_ADMIN")
    return user


def ephemeral_reply_target(world: World, chat: Chat, ephemeral_id: int) -> Message:
    message = chat.ephemeral.get(ephemeral_id)
    if message is None or message.receiver is not world.bot or world.clock.now() > message.date + RESPOND_WITHIN:
        raise bad_request("message to be replied not found")
    return message
