"""A local Bot API server that is as strict as Telegram, and the people who use it. See docs/local-server.md."""

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.chats import Chat, ChatKind, Member, User
from tgmafia.sandbox.botapi.entities import Entity
from tgmafia.sandbox.botapi.errors import RefusedError
from tgmafia.sandbox.botapi.files import StoredFile, Upload
from tgmafia.sandbox.botapi.limits import NO_LIMITS, Limits
from tgmafia.sandbox.botapi.messages import Button, Message
from tgmafia.sandbox.botapi.people import Person
from tgmafia.sandbox.botapi.rights import ADMIN_RIGHTS, ALL_PERMISSIONS
from tgmafia.sandbox.botapi.server import BotApiServer
from tgmafia.sandbox.botapi.taps import Answer, Tap

__all__ = [
    "ADMIN_RIGHTS",
    "ALL_PERMISSIONS",
    "NO_LIMITS",
    "Answer",
    "BotApiServer",
    "Button",
    "Call",
    "Chat",
    "ChatKind",
    "Entity",
    "Limits",
    "Member",
    "Message",
    "Person",
    "RefusedError",
    "StoredFile",
    "Tap",
    "Upload",
    "User",
]
