"""Methods about a chat as a whole."""

from tgmafia.sandbox.botapi import wire
from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.chats import Chat, Member
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.messages import Json
from tgmafia.sandbox.botapi.methods.access import (
    managed_group,
    named_permissions,
    readable_chat,
    require,
    writable_chat,
)
from tgmafia.sandbox.botapi.rights import ALL_PERMISSIONS, as_flags
from tgmafia.sandbox.botapi.world import World

MAX_TITLE = 128

_GIFT_TYPES = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription", "gifts_from_channels")


def get_chat(world: World, call: Call) -> Json:
    chat = readable_chat(world, call, even_if_upgraded=True)
    return wire.chat(chat) | wire.compact(
        accent_color_id=0,
        max_reaction_count=11,
        accepted_gift_types=dict.fromkeys(_GIFT_TYPES, False),
        has_visible_history=chat.visible_history or None,
        has_hidden_members=chat.hidden_members or None,
        available_reactions=None if chat.available_reactions is None else wire.reactions(chat.available_reactions),
        permissions=None if chat.is_private else as_flags(chat.permissions, ALL_PERMISSIONS),
        pinned_message=world.encode(chat.pinned[-1]) if chat.pinned else None,
    )


def set_chat_title(world: World, call: Call) -> bool:
    chat = managed_group(world, call, "can_change_info", "change chat title")
    title = (call.optional("title", str) or "").strip()[:MAX_TITLE]
    if not title:
        raise bad_request("title must be non-empty")
    if title != chat.title:
        chat.title = title
        world.announce(chat, world.bot, new_chat_title=title)
    return True


def set_chat_permissions(world: World, call: Call) -> bool:
    chat = managed_group(world, call, "can_restrict_members", "change chat permissions")
    permissions = named_permissions(call)
    if permissions == chat.permissions:
        raise bad_request("CHAT_NOT_MODIFIED")
    chat.permissions = permissions
    return True


def pin_chat_message(world: World, call: Call) -> bool:
    chat = _pinboard(world, call)
    message = chat.history.get(call.required("message_id", int))
    if message is None:
        raise bad_request("message to pin not found")
    world.pin(message, by=world.bot, silent=call.flag("disable_notification"))
    return True


def unpin_chat_message(world: World, call: Call) -> bool:
    chat = _pinboard(world, call)
    message_id = call.optional("message_id", int) or max((message.id for message in chat.pinned), default=0)
    if message_id not in chat.history:
        raise bad_request("message to unpin not found")
    chat.pins.discard(message_id)
    return True


def leave_chat(world: World, call: Call) -> bool:
    chat = readable_chat(world, call)
    if chat.is_private:
        raise bad_request("chat member status can't be changed in private chats")
    world.set_member(chat, world.bot, Member(), by=world.bot)
    return True


def _pinboard(world: World, call: Call) -> Chat:
    chat = writable_chat(world, call)
    if not chat.is_private:
        require(world, chat, "can_pin_messages", "manage pinned messages in the chat")
    return chat
