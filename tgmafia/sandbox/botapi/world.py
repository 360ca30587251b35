"""All that this Telegram holds, and what the bot is told when it changes."""

import asyncio
import itertools
from collections.abc import Callable
from typing import TypeVar

from tgmafia.clock import Clock
from tgmafia.sandbox.botapi import wire
from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.changes import Changes
from tgmafia.sandbox.botapi.chats import Chat, ChatKind, InviteLink, Member, User
from tgmafia.sandbox.botapi.entities import Entity
from tgmafia.sandbox.botapi.ephemeral import EphemeralRules
from tgmafia.sandbox.botapi.files import FileKind, StoredFile
from tgmafia.sandbox.botapi.limits import FloodControl, Limits
from tgmafia.sandbox.botapi.menus import CommandMenus
from tgmafia.sandbox.botapi.messages import Json, Message
from tgmafia.sandbox.botapi.taps import Tap
from tgmafia.sandbox.botapi.transcript import transcript
from tgmafia.sandbox.botapi.updates import UpdateQueue
from tgmafia.sandbox.botapi.versions import LATEST, without_newer

T = TypeVar("T")

PATIENCE = 5.0
_SUPERGROUP_IDS = -1_002_000_000_000
_GROUP_IDS = -4_000_000_000


class World:
    def __init__(self, clock: Clock, bot: User, limits: Limits, *, privacy_mode: bool) -> None:
        self.clock = clock
        self.bot = bot
        self.privacy_mode = privacy_mode
        self.version = LATEST
        self.hidden_member_error = "CHAT_ADMIN_REQUIRED"
        self.ephemeral = EphemeralRules()
        self.patience = PATIENCE
        self.changes = Changes()
        self.updates = UpdateQueue(clock, self.changes)
        self.flood = FloodControl(clock, limits)
        self.serials = itertools.count(1)
        self.calls: list[Call] = []
        self.users = {bot.id: bot}
        self.known_to_bot: set[User] = set()
        self.chats: dict[int, Chat] = {}
        self.links: dict[str, InviteLink] = {}
        self.taps: dict[str, Tap] = {}
        self.files: dict[str, StoredFile] = {}
        self._file_serials = itertools.count(1)
        self.menus = CommandMenus()
        self.descriptions: dict[tuple[str, str], str] = {}
        """By kind and language."""
        self.default_rights: frozenset[str] = frozenset()

    def new_chat(self, kind: ChatKind, title: str, *, visible_history: bool = False) -> Chat:
        chat_id = (_GROUP_IDS if kind == "group" else _SUPERGROUP_IDS) - next(self.serials)
        # A forum cannot hide its history.
        chat = Chat(chat_id, kind, title, self.clock, visible_history=visible_history or kind == "forum")
        self.chats[chat_id] = chat
        return chat

    def new_file_id(self, kind: FileKind) -> str:
        return f"{kind}-{next(self._file_serials)}"

    def post(self, message: Message) -> Message:
        chat = message.chat
        message.date = self.clock.now()
        if message.receiver:
            # The id of a deleted one comes round again, as it may in Telegram.
            message.ephemeral_id, message.follows = max(chat.ephemeral, default=0) + 1, chat.last_message_id
            chat.ephemeral[message.ephemeral_id] = message
        else:
            message.id = chat.last_message_id = chat.last_message_id + 1
            chat.history[message.id] = message
        if self._reaches_bot(message):
            self.tell_bot("message", self.encode(message), about=message.sender)
        self.changes.notify()
        return message

    def edit(self, message: Message, text: str, entities: tuple[Entity, ...]) -> None:
        """A person's edit. The bot hears of it if either version is one that it may read."""
        known = self._reaches_bot(message)
        message.rewrite(text, entities, message.keyboard)
        if known or self._reaches_bot(message):
            self.tell_bot("edited_message", self.encode(message), about=message.sender)
        self.changes.notify()

    def pin(self, message: Message, *, by: User, silent: bool) -> None:
        chat = message.chat
        if message.id not in chat.pins:
            chat.pins.add(message.id)
            service = {"pinned_message": wire.message(message, self.users, self.version, nested=True)}
            self.post(Message(chat, by, service=service, topic=message.topic, silent=silent))

    def announce(self, chat: Chat, actor: User, **service: object) -> Message:
        return self.post(Message(chat, actor, service=service))

    def encode(self, message: Message) -> Json:
        return wire.message(message, self.users, self.version)

    def tell_bot(self, kind: str, payload: Json, *, about: User) -> None:
        self.known_to_bot.add(about)
        self.updates.publish(kind, without_newer(self.version, payload))

    def set_member(self, chat: Chat, user: User, new: Member, *, by: User, link: InviteLink | None = None) -> None:
        """Replace a user's standing, with the updates and the service message that go with it."""
        old = chat.member(user)
        if new == old:
            return
        chat.standings[user] = new
        self.report_member(chat, user, old, by=by, link=link)
        if new.present and not old.present:
            chat.join_requests.pop(user, None)
            chat.hidden_up_to[user] = 0 if chat.visible_history else chat.last_message_id
            self.announce(chat, user if link else by, new_chat_members=[wire.user(user)])
        elif old.present and not new.present:
            self.announce(chat, by, left_chat_member=wire.user(user))
        self.changes.notify()

    def report_member(self, chat: Chat, user: User, old: Member, *, by: User, link: InviteLink | None = None) -> None:
        change = wire.compact(
            chat=wire.chat(chat),
            date=int(self.clock.now()),
            old_chat_member=wire.member(user, old),
            new_chat_member=wire.member(user, chat.member(user)),
            invite_link=link and wire.invite_link(link, self.bot),
            **{"from": wire.user(by)},
        )
        if user is self.bot:
            self.tell_bot("my_chat_member", change, about=by)
        elif chat.member(self.bot).is_admin:
            self.tell_bot("chat_member", change, about=user)

    async def until(self, condition: Callable[[], T | None], within: float | None = None) -> T:
        seconds = self.patience if within is None else within
        try:
            async with asyncio.timeout(seconds):
                return await self.changes.until(condition)
        except TimeoutError:
            recent = transcript(self.chats.values(), self.calls)
            raise TimeoutError(f"Still waiting after {seconds:g} s.\n\n{recent}") from None

    def _reaches_bot(self, message: Message) -> bool:
        bot = message.chat.member(self.bot)
        if not bot.present or (message.sender is self.bot and not message.service):
            return False
        if message.service or message.chat.is_private or bot.is_admin or not self.privacy_mode:
            return True
        return self._addresses_bot(message)

    def _addresses_bot(self, message: Message) -> bool:
        if message.receiver is self.bot or (message.reply_to and message.reply_to.sender is self.bot):
            return True
        first = message.entities[0] if message.entities else None
        if not first or first.type != "bot_command" or first.offset:
            return False
        addressee = first.extract(message.text).partition("@")[2]
        return addressee.lower() == str(self.bot.username).lower() if addressee else message.chat.bot_has_posted
