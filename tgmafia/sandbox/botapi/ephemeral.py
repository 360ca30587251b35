"""What decides whether an ephemeral message may be sent, and what becomes of it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tgmafia.sandbox.botapi.chats import Chat, User


class Press(NamedTuple):
    user: User
    chat: Chat
    date: float


@dataclass(slots=True)
class EphemeralRules:
    arrive: bool = True
    """If false, the bot's sends, edits and deletions succeed, and the receiver sees none of them."""
    count_in_group: bool = True
    """Whether they use up the group's messages a minute. Telegram does not say."""
    presses: dict[str, Press] = field(default_factory=dict)
    """By callback query id. Unlike a `Tap`, a press is remembered after its answer."""
