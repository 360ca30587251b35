"""What a person can do to a group and its members."""

from collections.abc import Iterable
from dataclasses import replace

from tgmafia.sandbox.botapi.chats import Chat, Member, Topic, User
from tgmafia.sandbox.botapi.errors import RefusedError
from tgmafia.sandbox.botapi.links import admit
from tgmafia.sandbox.botapi.messages import Message
from tgmafia.sandbox.botapi.rights import ADMIN_RIGHTS, ANONYMOUS
from tgmafia.sandbox.botapi.world import World

_TOPIC_COLOUR = 0x6FB9F0


class Moderator:
    """One person acting on one group, within his own rights."""

    def __init__(self, world: World, actor: User, chat: Chat) -> None:
        self._world = world
        self._actor = actor
        self._chat = chat

    def add(self, *users: User) -> None:
        if "can_invite_users" not in self._chat.permissions or not self._chat.member(self._actor).present:
            self._need("can_invite_users")
        for user in users:
            member = self._chat.member(user)
            if member.banned:
                self._need("can_restrict_members")
            if not member.present:
                self._set(user, Member(present=True) if member.banned else member.entered())

    def promote(self, user: User, rights: Iterable[str] = ADMIN_RIGHTS) -> None:
        """Make `user` an administrator with exactly these rights, adding him if he is not in the group."""
        self._need("can_promote_members")
        held = frozenset(rights) | {"can_manage_chat"}
        if unknown := held - ADMIN_RIGHTS - {ANONYMOUS}:
            raise ValueError(f"no such rights: {sorted(unknown)}")
        self._replace(user, Member(present=True, rights=held))

    def demote(self, user: User) -> None:
        self._need("can_promote_members")
        self._replace(user, Member(present=self._chat.member(user).present))

    def restrict(self, user: User, permissions: Iterable[str] = (), *, seconds: int | None = None) -> None:
        """Leave `user` only these permissions: by default none, which mutes him."""
        self._need("can_restrict_members")
        if self._chat.kind == "group":
            raise RefusedError("a basic group has no restrictions")
        present = self._chat.member(user).present
        self._replace(user, Member(present=present, permissions=frozenset(permissions), until=self._until(seconds)))

    def ban(self, user: User, *, seconds: int | None = None) -> None:
        self._need("can_restrict_members")
        self._replace(user, Member(banned=True, until=self._until(seconds)))

    def remove(self, user: User) -> None:
        """Put `user` out, free to come back."""
        self._need("can_restrict_members")
        self._replace(user, Member())

    def approve(self, user: User) -> None:
        self._need("can_invite_users")
        if user not in self._chat.join_requests:
            raise RefusedError(f"{user.name} has not asked to join")
        admit(self._world, user, self._chat.join_requests[user].link, by=self._actor)

    def show_history(self, visible: bool) -> None:
        """Choose whether those who join from now on see what was said before."""
        self._need("can_change_info")
        if self._chat.kind != "supergroup":
            raise RefusedError("only a supergroup without topics has this setting")
        self._chat.visible_history = visible

    def delete_message(self, message: Message) -> None:
        if message.sender is not self._actor:
            self._need("can_delete_messages")
        if message.chat is not self._chat:
            raise RefusedError("there is no such message to delete")
        self._delete([message])

    def pin(self, message: Message) -> None:
        self._need("can_pin_messages")
        if message.chat is not self._chat or not self._chat.shows(message.id, self._actor):
            raise RefusedError("there is no such message to pin")
        self._world.pin(message, by=self._actor, silent=False)

    def create_topic(self, name: str, *, topic: int | None = None) -> int:
        """Open a topic, and return its id. A test may choose an id above that of the latest message."""
        self._need("can_manage_topics")
        chat = self._chat
        if chat.kind != "forum":
            raise RefusedError("only a forum has topics")
        # Thread 1 is General, which the Bot API cannot name.
        lowest = max(chat.last_message_id, 1) + 1
        topic = topic or lowest
        if topic < lowest:
            raise ValueError(f"topic ids below {lowest} are taken")
        chat.last_message_id = topic - 1
        chat.topics[topic] = Topic(name)
        service = {"forum_topic_created": {"name": name, "icon_color": _TOPIC_COLOUR}}
        return self._world.post(Message(chat, self._actor, service=service, topic=topic)).id

    def close_topic(self, topic: int) -> None:
        self._need("can_manage_topics")
        self._chat.topics[topic].closed = True
        self._world.post(Message(self._chat, self._actor, service={"forum_topic_closed": {}}, topic=topic))

    def reopen_topic(self, topic: int) -> None:
        self._need("can_manage_topics")
        self._chat.topics[topic].closed = False
        self._world.post(Message(self._chat, self._actor, service={"forum_topic_reopened": {}}, topic=topic))

    def delete_topic(self, topic: int, *, error: str = "message thread not found") -> None:
        """The bot is not told. When it next sends there, Telegram says either this `error` or `TOPIC_DELETED`."""
        self._need("can_manage_topics")
        del self._chat.topics[topic]
        self._chat.deleted_topics[topic] = error
        self._chat.ephemeral = {key: one for key, one in self._chat.ephemeral.items() if one.topic != topic}
        self._delete([message for message in self._chat.history.values() if message.topic == topic])

    def upgrade(self, *, updates: bool = True) -> Chat:
        """Turn a basic group into a supergroup with a new id. Without updates, only an error tells the bot."""
        self._need("can_change_info")
        old = self._chat
        if old.kind != "group":
            raise RefusedError("only a basic group can be upgraded")
        new = self._world.new_chat("supergroup", old.title)
        new.permissions, new.standings, new.bot_has_posted = old.permissions, dict(old.standings), old.bot_has_posted
        old.migrated_to = new
        if updates:
            self.announce_upgrade()
        self._world.changes.notify()
        return new

    def announce_upgrade(self) -> None:
        """Send the updates that `upgrade(updates=False)` held back."""
        old, new = self._chat, self._chat.migrated_to
        if new is None:
            raise RefusedError(f"{old.title} has not been upgraded")
        self._world.announce(old, self._actor, migrate_to_chat_id=new.id)
        if new.member(self._world.bot).present:
            self._world.report_member(new, self._world.bot, Member(), by=self._actor)
        self._world.announce(new, self._actor, migrate_from_chat_id=old.id)

    def delete_group(self) -> None:
        if not self._chat.member(self._actor).owner:
            raise RefusedError("only the owner can delete a group")
        self._set(self._world.bot, Member())
        self._chat.standings = {user: replace(member, present=False) for user, member in self._chat.standings.items()}
        self._chat.deleted = True
        self._world.changes.notify()

    def _need(self, right: str) -> None:
        if self._chat.migrated_to:
            raise RefusedError(f"{self._chat.title} has become a supergroup")
        if not self._chat.member(self._actor).may(right):
            raise RefusedError(f"{self._actor.name} lacks {right} in {self._chat.title}")

    def _delete(self, messages: list[Message]) -> None:
        for message in messages:
            if self._chat.history.pop(message.id, None):
                self._chat.deleted_unnoticed[message.id] = self._world.clock.now()
        self._world.changes.notify()

    def _until(self, seconds: int | None) -> int:
        return int(self._world.clock.now()) + seconds if seconds else 0

    def _replace(self, user: User, member: Member) -> None:
        if self._chat.member(user).owner:
            raise RefusedError("nobody can change the owner's standing")
        self._set(user, member)

    def _set(self, user: User, member: Member) -> None:
        self._world.set_member(self._chat, user, member, by=self._actor)
