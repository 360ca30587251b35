"""A person with a Telegram app."""

from collections.abc import Iterable
from typing import Literal

from tgmafia.sandbox.botapi import links, reactions, wire
from tgmafia.sandbox.botapi.chats import ANONYMOUS_ADMIN, CHANNEL_POSTER, OWNER, Chat, Member, User
from tgmafia.sandbox.botapi.entities import Entity, finish, utf16_length
from tgmafia.sandbox.botapi.ephemeral import Press
from tgmafia.sandbox.botapi.errors import RefusedError
from tgmafia.sandbox.botapi.files import FileKind, Upload, stored_document, stored_picture
from tgmafia.sandbox.botapi.messages import MAX_TEXT, Json, Message, find_button
from tgmafia.sandbox.botapi.moderation import Moderator
from tgmafia.sandbox.botapi.rights import ADMIN_RIGHTS, granted
from tgmafia.sandbox.botapi.taps import Tap
from tgmafia.sandbox.botapi.versions import EPHEMERAL_SINCE
from tgmafia.sandbox.botapi.world import World

GroupKind = Literal["group", "supergroup", "forum"]
Silence = Literal["blocked", "absent", "restricted", "closed"]

# Real ids no longer fit in 32 bits.
_USER_IDS = 7_000_000_000


class Person(User):
    """Every action takes effect at once, and raises `RefusedError` where the app would not allow it."""

    def __init__(self, world: World, name: str, username: str | None, language_code: str | None) -> None:
        super().__init__(_USER_IDS + next(world.serials), name, username, language_code)
        self._world = world
        self.private = Chat(self.id, "private", name, world.clock)
        self.private.standings = dict.fromkeys((self, world.bot), Member(present=True))
        world.users[self.id] = self
        world.chats[self.id] = self.private
        world.changes.notify()

    @property
    def chats(self) -> list[Chat]:
        return [chat for chat in self._world.chats.values() if chat.member(self).present and not chat.migrated_to]

    def can_see(self, message: Message) -> bool:
        if not message.receiver:
            return message.chat.shows(message.id, self)
        gone = message.lost or message.deleted
        return self in (message.receiver, message.sender) and message.chat.member(self).present and not gone

    def sees(self, chat: Chat, *, media: bool = False) -> list[Message]:
        messages = chat.history.values() if media else chat.messages
        public = [message for message in messages if chat.shows(message.id, self)]
        own = [one for one in chat.ephemeral.values() if self.can_see(one) and (media or not one.file)]
        return sorted(public + own, key=lambda message: message.place) if own else public

    def find(self, chat: Chat, text: str = "", *, button: str | None = None, after: int = 0) -> Message | None:
        """The bot's latest message, past the id `after`, that holds this text and a button with this label."""
        for message in reversed(self.sees(chat)):
            from_bot = message.sender is self._world.bot and not message.service
            labelled = button is None or any(button in label for label in message.labels)
            if from_bot and message.place > (after, 0) and text in message.text and labelled:
                return message
        return None

    async def expect(self, chat: Chat, text: str = "", *, button: str | None = None, after: int = 0) -> Message:
        """Wait until `find` finds it."""
        return await self._world.until(lambda: self.find(chat, text, button=button, after=after))

    def menu(self, chat: Chat) -> list[Json]:
        return self._world.menus.shown(chat, self) if chat.member(self._world.bot).present else []

    def silence(self, chat: Chat) -> Silence | None:
        """Why he cannot write in this chat, if he cannot."""
        member = chat.member(self)
        if not member.present or chat.migrated_to:
            return "absent"
        if chat.blocked:
            return "blocked"
        if chat.may_write(self):
            return None
        return "closed" if "can_send_messages" in member.permissions else "restricted"

    def say(
        self,
        chat: Chat,
        text: str,
        *,
        reply_to: Message | None = None,
        topic: int | None = None,
        anonymously: bool = False,
        as_channel: Chat | None = None,
        rich: bool = False,
    ) -> Message:
        """A command that his menu marks `is_ephemeral` is seen only by him and the bot."""
        content = self._compose(chat, text)
        if reply_to:
            if reply_to.chat is not chat or not chat.shows(reply_to.id, self):
                raise RefusedError("there is no such message to reply to")
            topic = reply_to.topic
        if topic and (topic not in chat.topics or (chat.topics[topic].closed and not chat.member(self).is_admin)):
            raise RefusedError(f"topic {topic} is not open")
        sender, sender_chat = self._signature(chat, anonymously, as_channel)
        chat.started = True
        message = Message(chat, sender, *content, topic=topic, reply_to=reply_to, sender_chat=sender_chat, rich=rich)
        if rich:
            message.entities = ()
        elif sender is self and self._is_ephemeral_command(chat, message.text):
            message.receiver = self._world.bot
        return self._world.post(message)

    def send_file(
        self, chat: Chat, name: str, data: bytes, caption: str = "", *, kind: FileKind = "document"
    ) -> Message:
        world, upload = self._world, Upload(name, data)
        file_id = world.new_file_id(kind)
        file = stored_document(upload, file_id) if kind == "document" else stored_picture(upload, kind, file_id)
        if self.silence(chat) or not data or file is None:
            raise RefusedError(f"{self.name} cannot send this file in {chat.title}")
        chat.started = True
        world.files[file.id] = file
        return world.post(Message(chat, self, *(self._compose(chat, caption) if caption else ("", ())), file=file))

    def edit(self, message: Message, text: str) -> None:
        if message.sender is not self or message.service or not message.chat.shows(message.id, self):
            raise RefusedError(f"{self.name} cannot edit this message")
        text, entities = self._compose(message.chat, text)
        if text != message.text:
            self._world.edit(message, text, () if message.rich else entities)

    def react(self, message: Message, emoji: str | None) -> None:
        """Replace his reaction or, with None, take it back."""
        if not message.chat.shows(message.id, self) or (emoji and not reactions.may_react(self, message, emoji)):
            raise RefusedError(f"{self.name} cannot react to this message with {emoji}")
        reactions.react(self._world, self, message, emoji)

    def start_bot(self, payload: str = "") -> Chat:
        return self.open_link(f"https://t.me/{self._world.bot.username}?start={payload}")

    def press(self, message: Message, label: str) -> Tap:
        """Press a callback button. Await the result to get the bot's answer."""
        button = message.button(label)
        if not self.can_see(message):
            raise RefusedError(f"{self.name} cannot see this message")
        if button.callback_data is None:
            raise RefusedError(f"{button.text!r} sends nothing to the bot; a link is opened with follow()")
        return self.forge(message, button.callback_data)

    def forge(self, message: Message, data: str) -> Tap:
        """Send any callback data from any message, as a modified app can."""
        world = self._world
        tap = Tap(str(next(world.serials)), world.clock.now(), world.until)
        world.taps[tap.id] = tap
        world.ephemeral.presses[tap.id] = Press(self, message.chat, tap.date)
        inaccessible = {"chat": wire.chat(message.chat), "message_id": message.id, "date": 0}
        query = {
            "id": tap.id,
            "from": wire.user(self),
            "chat_instance": str(message.chat.id),
            "message": inaccessible if message.deleted else world.encode(message),
            "data": data,
        }
        world.tell_bot("callback_query", query, about=self)
        return tap

    def follow(self, message: Message, label: str, *, group: Chat | None = None) -> Chat:
        """Press a link button."""
        button = message.button(label)
        if button.url is None:
            raise RefusedError(f"{button.text!r} is not a link; use press()")
        return self.open_link(button.url, group=group)

    def open_link(self, url: str, *, group: Chat | None = None) -> Chat:
        """Open a start link, a startgroup link (for `group`) or an invite link; return the chat that it leads to."""
        return links.open_link(self._world, self, url, group)

    def create_group(
        self,
        title: str,
        members: Iterable[User] = (),
        *,
        kind: GroupKind = "supergroup",
        bot: Literal["admin", "member", "member_then_admin"] | None = "admin",
        rights: Iterable[str] = ADMIN_RIGHTS,
        visible_history: bool = False,
        hidden_members: bool = False,
    ) -> Chat:
        chat = self._world.new_chat(kind, title, visible_history=visible_history)
        chat.standings = dict.fromkeys(members, Member(present=True)) | {self: OWNER}
        chat.hidden_members = hidden_members
        if bot in ("member", "member_then_admin"):
            self.moderate(chat).add(self._world.bot)
        if bot in ("admin", "member_then_admin"):
            self.moderate(chat).promote(self._world.bot, rights)
        self._world.changes.notify()
        return chat

    def create_channel(self, title: str) -> Chat:
        """A channel to post as, with `say(..., as_channel=...)`."""
        return self._world.new_chat("channel", title)

    def share_new_group(self, label: str, title: str, *, kind: GroupKind = "supergroup") -> Chat:
        """Answer a `request_chat` button by creating the group that it asks for."""
        request = find_button(self.private.reply_keyboard, label).request_chat
        if request is None or request.get("chat_is_channel"):
            raise RefusedError(f"{label!r} does not ask for a group")
        rights = granted(request.get("bot_administrator_rights", {}))
        chat = self.create_group(title, kind="forum" if request.get("chat_is_forum") else kind, bot=None)
        if rights:
            self.moderate(chat).promote(self._world.bot, rights)
        elif request.get("bot_is_member"):
            self.moderate(chat).add(self._world.bot)
        shared = wire.compact(
            request_id=request["request_id"], chat_id=chat.id, title=title if request.get("request_title") else None
        )
        self._world.announce(self.private, self, chat_shared=shared)
        return chat

    def join(self, chat: Chat) -> None:
        """Walk in, as into a public group or by an admin's own link."""
        member = chat.member(self)
        if member.banned or chat.is_private or chat.deleted:
            raise RefusedError(f"{self.name} cannot join {chat.title}")
        if not member.present:
            self._world.set_member(chat, self, member.entered(), by=self)

    def leave(self, chat: Chat) -> None:
        if chat.is_private or not chat.member(self).present:
            raise RefusedError(f"{self.name} cannot leave {chat.title}")
        self._world.set_member(chat, self, chat.member(self).departed(), by=self)

    def moderate(self, chat: Chat) -> Moderator:
        return Moderator(self._world, self, chat)

    def block_bot(self) -> None:
        self._set_blocked(True)

    def unblock_bot(self) -> None:
        self._set_blocked(False)

    def _compose(self, chat: Chat, text: str) -> tuple[str, tuple[Entity, ...]]:
        if reason := self.silence(chat):
            raise RefusedError(f"{self.name} cannot write in {chat.title}: {reason}")
        if not 0 < utf16_length(text.strip()) <= MAX_TEXT:
            raise RefusedError(f"a message has 1 to {MAX_TEXT} characters")
        return finish(text)

    def _is_ephemeral_command(self, chat: Chat, text: str) -> bool:
        if chat.is_private or self._world.version < EPHEMERAL_SINCE:
            return False
        typed = text.split()[0].lower().removesuffix(f"@{self._world.bot.username}".lower())
        return any(entry.get("is_ephemeral") and typed == f"/{entry['command']}" for entry in self.menu(chat))

    def _set_blocked(self, blocked: bool) -> None:
        chat, bot = self.private, self._world.bot
        if chat.blocked != blocked:
            old = chat.member(bot)
            chat.blocked, chat.standings[bot] = blocked, Member(present=not blocked, banned=blocked)
            self._world.report_member(chat, bot, old, by=self)
            self._world.changes.notify()

    def _signature(self, chat: Chat, anonymously: bool, channel: Chat | None) -> tuple[User, Chat | None]:
        if (anonymously or channel) and chat.type != "supergroup":
            raise RefusedError("only in a supergroup can one write under another name")
        if anonymously and not chat.member(self).is_admin:
            raise RefusedError("only an administrator can write anonymously")
        if anonymously:
            return ANONYMOUS_ADMIN, chat
        return (CHANNEL_POSTER, channel) if channel else (self, None)
