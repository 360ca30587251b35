"""One update as a handler sees it, and the ways to answer it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from aiogram.types import Update
from msgspec.structs import replace

from tgmafia.engine import Pack, Refusal
from tgmafia.hosting.chats.people import Profile
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import opening
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import Transaction
from tgmafia.telegram.keyboards import Keyboard
from tgmafia.telegram.members import name_of
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.origin import Origin
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.replies import Route
from tgmafia.texts import Html, Words, language_of, plain, show_name


class Request(Origin):
    def __init__(self, runtime: Runtime, update: Update, transaction: Transaction) -> None:
        super().__init__(runtime, update)
        self.transaction = transaction
        if self.message:
            runtime.note_message(self.message.chat.id, self.message.message_id)
        self.profile = Profile()
        self.words = Words(self.runtime.settings.language)
        self.toast_text, self.toast_is_alert = "", False
        self.is_for_all = False
        """Its answer is the whole group's business, as an admin's doings are, and never goes to him alone."""
        self.answered_in: int | None = None
        """The chat that its latest message went to, unless only the asker sees it there."""
        self._pack: Pack[Any] | None = None

    @classmethod
    async def begin(cls, runtime: Runtime, update: Update, transaction: Transaction) -> "Request":
        request = cls(runtime, update, transaction)
        await request._recognise_user()
        language = request.profile.language
        if request.message and not request.is_private:
            table = request.tables.at(request.group, request.topic)
            language = (
                table.language if table else (await request.runtime.groups.settings(request.group)).language or language
            )
        elif request.user and not language:
            language = next((table.language for table in request.tables.of_user(request.user.id)), None)
        request.words = Words(language or request.runtime.settings.language)
        return request

    @property
    def name(self) -> str:
        if self.user is None:
            return self.words.plain("name-anonymous-admin")
        return name_of(self.user, self.words)

    @property
    def place(self) -> opening.Place:
        return opening.Place(self.group, self.topic, self.chat_title, self.words.language)

    @property
    def own_words(self) -> Words:
        """For what goes to him in private, though he may have asked in a group."""
        return Words(self.profile.language or self.words.language)

    async def words_of_chat(self) -> Words:
        """For rewriting a message that a whole group may read. A tap's own `words` are in its sender's language."""
        return self.words if self.is_private else await self.group_words()

    async def group_words(self) -> Words:
        """For what a tap makes the bot show to a whole group."""
        return Words((await self.runtime.groups.settings(self.group)).language or self.words.language)

    @asynccontextmanager
    async def change(self, table: Table, *, turn: int | None = None) -> AsyncIterator[Change]:
        """Replies made inside are committed with the change. Telegram must not be called inside."""
        self._pack = table.pack_in(self.runtime.packs)
        async with self.tables.change(table.id, self.transaction, turn=turn) as change:
            yield change

    async def require_admin(self, group: int) -> None:
        if refusal := await self._why_no_admin(group, "denied-admins-only"):
            raise refusal
        self.is_for_all = True

    async def require_opener(self, group: int) -> None:
        """Someone who may open a game in this group, where he is writing."""
        opening.require_served(self.runtime, group)
        if not (self.user and (await self.runtime.groups.settings(group)).anyone_opens):
            await self.require_admin(group)

    def reply(self, text: Html, keyboard: Keyboard | None = None, *, secret: bool = False, merge_key: str = "") -> None:
        """Write to this chat. Replies that wait with one `merge_key` are sent as one."""
        quoted = self.message.message_id if self.message and not self.is_private else None
        self._answer(Outgoing(text, keyboard or [], secret, topic=self.topic, reply_to=quoted or None), merge_key)

    def edit(self, text: Html, keyboard: Keyboard | None = None) -> None:
        """Rewrite the menu whose button was pressed."""
        self._answer(Outgoing(text, keyboard or [], topic=self.topic, edits=self.message_id), f"edit:{self.message_id}")

    def send(self, message: Outgoing, merge_key: str = "", *, to: int | None = None) -> None:
        """To this very chat, however busy it is, or to a user."""
        if chat_id := to or (self.chat.id if self.chat else None):
            self.answered_in = None if message.only_for else chat_id
            # No crowd of strangers may keep a player, or an admin at his tools, waiting.
            is_needed = bool(self.tables.of_user(chat_id)) if chat_id > 0 else self.is_for_all
            rank = Rank.UPDATE if is_needed else Rank.REPLY
            self.runtime.outbox.post(self.transaction, "", to_chat(chat_id), message, merge_key, rank=rank)

    def _answer(self, message: Outgoing, merge_key: str) -> None:
        """What would crowd a group goes to the asker alone."""
        if self.is_private or self.is_for_all or self.user is None or self.chat is None:
            self.send(message, merge_key)
            return
        route = self.runtime.replies.route(self.chat.id, is_reachable=self.profile.reachable)
        if route is Route.PRIVATE:
            self.send(message.for_private_chat(self.words), merge_key, to=self.user.id)
            self.toast(self.words.plain("toast-reply-in-private"))
        # An ephemeral message has no id, and its own answer stays ephemeral.
        elif route is Route.EPHEMERAL or self.message_id == 0:
            alone = replace(
                message,
                only_for=self.user.id,
                edits=None if message.edits is None else self.ephemeral_id,
                reply_to=None,
            )
            self.send(alone, merge_key and f"{merge_key}:{self.user.id}")
        else:
            self.send(message, merge_key)

    def toast(self, text: str, *, alert: bool = False) -> None:
        self.toast_text, self.toast_is_alert = text, alert

    def refuse(self, refusal: Denied | Refusal) -> None:
        key = refusal.key if isinstance(refusal, Denied) else f"refusal-{refusal.reason}"
        arguments = dict(refusal.arguments) if isinstance(refusal, Denied) else {}
        if "name" in arguments:
            arguments["name"] = show_name(str(arguments["name"]))
        text = Words(self.words.language, self._pack)(key, **arguments)
        if self.update.callback_query:
            self.toast(plain(text), alert=True)
        elif self.message:
            self.reply(text, secret=self.is_private, merge_key=f"{key}:{self.topic}")

    def update_profile(self, profile: Profile) -> None:
        if profile != self.profile:
            self.profile = profile
            self.runtime.people.save(self.transaction, self.user_id, profile)

    async def _recognise_user(self) -> None:
        if self.user is None:
            return
        known = self.profile = await self.runtime.people.profile(self.user.id)
        seen = replace(known, app_language=language_of(self.user.language_code) or known.app_language)
        if self.is_private and self.message:
            self.update_profile(replace(seen, reachable=True))
        else:
            # Nothing is stored about someone who has never written to the bot.
            self.profile = seen
