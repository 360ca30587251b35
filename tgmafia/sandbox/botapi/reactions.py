"""Which reactions can be set, and what the bot is told of people's."""

from tgmafia.sandbox.botapi import wire
from tgmafia.sandbox.botapi.chats import User
from tgmafia.sandbox.botapi.messages import Message
from tgmafia.sandbox.botapi.world import World

# As the Bot API lists them: none has a variation selector.
_LISTED = """
    ❤ 👍 👎 🔥 🥰 👏 😁 🤔 🤯 😱 🤬 😢 🎉 🤩 🤮 💩 🙏 👌 🕊 🤡 🥱 🥴 😍 🐳 ❤‍🔥
    🌚 🌭 💯 🤣 ⚡ 🍌 🏆 💔 🤨 😐 🍓 🍾 💋 🖕 😈 😴 😭 🤓 👻 👨‍💻 👀 🎃 🙈 😇 😨
    🤝 ✍ 🤗 🫡 🎅 🎄 ☃ 💅 🤪 🗿 🆒 💘 🙉 🦄 😘 💊 🙊 😎 👾 🤷‍♂ 🤷 🤷‍♀ 😡
"""
EMOJI = frozenset(_LISTED.split())


def may_react(user: User, message: Message, emoji: str) -> bool:
    chat = message.chat
    offered = emoji in EMOJI and (chat.available_reactions is None or emoji in chat.available_reactions)
    return offered and not message.service and chat.may_write(user, "can_react_to_messages")


def react(world: World, user: User, message: Message, emoji: str | None) -> None:
    """Replace the user's reaction or, with None, take it back."""
    old = message.reactions.pop(user, None)
    if emoji:
        message.reactions[user] = emoji
    if emoji != old and user is not world.bot and message.chat.member(world.bot).is_admin:
        change = {
            "chat": wire.chat(message.chat),
            "message_id": message.id,
            "user": wire.user(user),
            "date": int(world.clock.now()),
            "old_reaction": wire.reactions([old] if old else []),
            "new_reaction": wire.reactions([emoji] if emoji else []),
        }
        world.tell_bot("message_reaction", change, about=user)
    world.changes.notify()
