"""A local Bot API server that is as strict as Telegram, and the people who use it. See docs/sandbox.md."""

from .calls import Call
from .chats import Chat, ChatKind, Member, User
from .entities import Entity
from .errors import RefusedError
from .files import StoredFile, Upload
from .limits import NO_LIMITS, Limits
from .messages import Button, Message
from .people import Person
from .rights import ADMIN_RIGHTS, ALL_PERMISSIONS
from .server import BotApiServer
from .taps import Answer, Tap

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
