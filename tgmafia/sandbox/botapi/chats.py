"""Users, chats, and who is what in a chat."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from tgmafia.clock import Clock
from tgmafia.sandbox.botapi.messages import Keyboard, Message
from tgmafia.sandbox.botapi.rights import ADMIN_RIGHTS, ALL_PERMISSIONS

ChatKind = Literal["private", "group", "supergroup", "forum", "channel"]
Status = Literal["creator", "administrator", "member", "restricted", "left", "kicked"]


@dataclass(eq=False)
class User:
    id: int
    name: str
    username: str | None = None
    language_code: str | None = None
    is_bot: bool = False
    deactivated: bool = False


ANONYMOUS_ADMIN = User(1087968824, "Group", "GroupAnonymousBot", is_bot=True)
CHANNEL_POSTER = User(136817688, "Channel", "Channel_Bot", is_bot=True)


@dataclass(frozen=True, slots=True)
class Member:
    """A user's whole standing in a group. Telegram replaces it, and never merges."""

    present: bool = False
    banned: bool = False
    owner: bool = False
    rights: frozenset[str] | None = None
    """None for one who is not an administrator."""
    permissions: frozenset[str] = ALL_PERMISSIONS
    until: int = 0
    """When a ban or a restriction ends; 0 for never."""

    @property
    def is_admin(self) -> bool:
        return self.present and self.rights is not None

    @property
    def status(self) -> Status:
        if self.banned:
            return "kicked"
        if self.is_admin:
            return "creator" if self.owner else "administrator"
        if self.permissions != ALL_PERMISSIONS:
            return "restricted"
        return "member" if self.present else "left"

    def may(self, right: str) -> bool:
        return self.present and right in (self.rights or ())

    def entered(self) -> Member:
        """A restriction, and ownership too, outlast leaving and coming back."""
        return OWNER if self.owner else Member(present=True, permissions=self.permissions, until=self.until)

    def departed(self) -> Member:
        return Member(owner=self.owner, permissions=self.permissions, until=self.until)


OWNER = Member(present=True, owner=True, rights=ADMIN_RIGHTS)


@dataclass(eq=False, slots=True)
class InviteLink:
    url: str
    chat: Chat
    name: str | None = None
    expire_date: int | None = None
    member_limit: int | None = None
    creates_join_request: bool = False
    revoked: bool = False
    admitted: set[User] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class JoinRequest:
    link: InviteLink
    date: float


@dataclass(eq=False, slots=True)
class Topic:
    name: str
    closed: bool = False


@dataclass(eq=False, repr=False)
class Chat:
    id: int
    kind: ChatKind
    title: str
    clock: Clock
    visible_history: bool = False
    permissions: frozenset[str] = ALL_PERMISSIONS
    history: dict[int, Message] = field(default_factory=dict)
    last_message_id: int = 0
    pins: set[int] = field(default_factory=set)
    topics: dict[int, Topic] = field(default_factory=dict)
    standings: dict[User, Member] = field(default_factory=dict)
    hidden_up_to: dict[User, int] = field(default_factory=dict)
    join_requests: dict[User, JoinRequest] = field(default_factory=dict)
    reply_keyboard: Keyboard = ()
    bot_has_posted: bool = False
    migrated_to: Chat | None = None
    deleted: bool = False
    hidden_members: bool = False
    available_reactions: frozenset[str] | None = None
    """None allows all of Telegram's."""
    ephemeral: dict[int, Message] = field(default_factory=dict)
    """By their own ids. They are no part of `history`."""
    deleted_unnoticed: dict[int, float] = field(default_factory=dict)
    """When people deleted the messages that the Bot API server may still have cached."""
    deleted_topics: dict[int, str] = field(default_factory=dict)
    """The error that sending to each one gives."""
    # These two describe a private chat.
    started: bool = False
    blocked: bool = False

    @property
    def is_private(self) -> bool:
        return self.kind == "private"

    @property
    def type(self) -> str:
        """The kind as the Bot API names it."""
        return "supergroup" if self.kind == "forum" else self.kind

    @property
    def messages(self) -> list[Message]:
        """Everything that is not deleted, whoever can see it, but for `media`."""
        return [message for message in self.history.values() if not message.file]

    @property
    def media(self) -> list[Message]:
        """Photos and documents. They are kept apart, so that a late picture never shifts the latest text."""
        return [message for message in self.history.values() if message.file]

    @property
    def pinned(self) -> list[Message]:
        return [self.history[pin] for pin in sorted(self.pins) if pin in self.history]

    @property
    def members(self) -> list[User]:
        return [user for user, member in self.standings.items() if member.present]

    def member(self, user: User) -> Member:
        member = self.standings.get(user, Member())
        if member.until and member.until <= self.clock.now():
            return Member(present=member.present)
        return member

    def may_write(self, user: User, permission: str = "can_send_messages") -> bool:
        member = self.member(user)
        return member.is_admin or (member.present and permission in member.permissions & self.permissions)

    def shows(self, message_id: int, user: User) -> bool:
        return message_id in self.history and self.member(user).present and message_id > self.hidden_up_to.get(user, 0)

    def __repr__(self) -> str:
        return f"<{self.kind} {self.id} {self.title!r}>"
