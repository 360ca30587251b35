"""Where an update comes from: its sender, its chat, the game there, and his standing in a group."""

from aiogram.enums import ChatType
from aiogram.exceptions import TelegramMigrateToChat
from aiogram.types import Chat, ChatMemberMember, ChatMemberUnion, Message, Update, User

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play import supergroup_upgrade
from tgmafia.hosting.table import Table
from tgmafia.storage import Transaction
from tgmafia.telegram.members import Standing, standing_in
from tgmafia.telegram.runtime import Runtime
from tgmafia.texts import NO_THEME, Theme, clean_title

_TELEGRAM_ITSELF = 777000


class Origin:
    def __init__(self, runtime: Runtime, update: Update) -> None:
        self.runtime, self.tables, self.update = runtime, runtime.tables, update
        tap = update.callback_query
        self.message = update.message or update.edited_message
        """A new one, or one that was edited. Only `router.edited_message` handlers get the latter."""
        shown = self.message or (tap.message if tap else None)
        self.message_id = shown.message_id if shown else None
        self.chat: Chat | None = shown.chat if shown else getattr(update.event, "chat", None)
        self.topic = shown.message_thread_id if isinstance(shown, Message) and shown.is_topic_message else None
        sender: User | None = getattr(update.event, "from_user", None)
        is_masked = self.message is not None and self.message.sender_chat is not None
        self.user = sender if sender and not (is_masked or sender.is_bot or sender.id == _TELEGRAM_ITSELF) else None
        """None for an anonymous admin, a channel or a bot."""
        self.ephemeral_id: int | None = getattr(tap and tap.message, "ephemeral_message_id", None)
        """Of the ephemeral message whose button was pressed."""

    @property
    def is_private(self) -> bool:
        return self.chat is not None and self.chat.type == ChatType.PRIVATE

    @property
    def is_command(self) -> bool:
        return self.message is not None and (self.message.text or "").startswith("/")

    @property
    def group(self) -> int:
        if self.chat is None or self.is_private:
            raise Denied("denied-group-only")
        return self.runtime.groups.id_of(self.chat.id)

    @property
    def user_id(self) -> int:
        if self.user is None:
            raise Denied("denied-anonymous")
        return self.user.id

    @property
    def chat_title(self) -> str:
        return clean_title(self.chat.title) if self.chat else ""

    @property
    def is_operator(self) -> bool:
        return self.user is not None and self.user.id in self.runtime.settings.operators

    def table_here(self) -> Table:
        if table := self.tables.at(self.group, self.topic):
            return table
        raise Denied("denied-no-pack" if self.tables.unloaded_at(self.group, self.topic) else "denied-no-game")

    def table(self, game_id: str) -> Table:
        """The table that a button names. In a group, it must be that group's."""
        table = self.tables.get(game_id)
        if table is None:
            raise Denied("denied-no-pack" if game_id in self.tables.unloaded else "denied-expired")
        if not self.is_private and (self.chat is None or table.group != self.group):
            raise Denied("denied-foreign")
        return table

    async def theme(self) -> Theme:
        """That of the game here, or else the group's. In private, that of the user's own game."""
        if self.is_private:
            return next((table.settings.theme for table in self.tables.of_user(self.user_id)), NO_THEME)
        table = self.tables.at(self.group, self.topic)
        return (table.settings if table else await self.runtime.groups.settings(self.group)).theme

    async def standing(self, group: int, user_id: int) -> Standing:
        if group > 0:
            # A solo game's group is its player's private chat.
            user = self.user if self.user and self.user.id == user_id == group else None
            return Standing(ChatMemberMember(user=user) if user else None)
        chat_id = self.runtime.groups.chat_of(group)
        try:
            return await standing_in(self.runtime.bot, chat_id, user_id)
        except TelegramMigrateToChat as error:
            await supergroup_upgrade.follow(self.tables, Transaction(), chat_id, error.migrate_to_chat_id)
            return await self.standing(group, user_id)

    async def member(self, group: int, user_id: int) -> ChatMemberUnion | None:
        """A user's standing in a group, if he is in it. Where that cannot be known, the request is refused."""
        standing = await self.standing(group, user_id)
        if not standing.is_hidden:
            return standing.member
        if self.user and self.user.id == user_id and self.chat and not self.is_private and self.group == group:
            return ChatMemberMember(user=self.user)
        if self.is_private:
            await self._ask_to_be_admin(group)
        raise Denied("denied-members-hidden")

    async def _ask_to_be_admin(self, group: int) -> None:
        """No admin sees a refusal made in private. The merge key keeps this to once in a game."""
        transaction, notice = Transaction(), Notice("notice-members-hidden")
        for table in self.tables.in_group(group):
            self.runtime.outbox.post(transaction, table.id, GROUP, notice, "members-hidden", rank=Rank.UPDATE)
        await self.runtime.db.commit(transaction)

    async def is_admin(self, group: int) -> bool:
        """Whether he is known to be one."""
        return await self._why_no_admin(group, "denied-admins-only") is None

    async def require_host(self, table: Table) -> None:
        is_host = self.user and table.is_hosted_by(self.user.id)
        if not is_host and (refusal := await self._why_no_admin(table.group, "denied-host-only")):
            raise refusal

    async def _why_no_admin(self, group: int, key: str) -> Denied | None:
        if self.message and self.message.sender_chat:
            return None if self.message.sender_chat.id == self.message.chat.id else Denied(key)
        standing = await self.standing(group, self.user.id) if self.user else Standing(None)
        return None if standing.is_admin else Denied("denied-admins-hidden" if standing.is_hidden else key)
