"""A message as plain data, before it is sent."""

from typing import Any

from msgspec import field

from tgmafia.hosting.outbox.items import OutboxItem
from tgmafia.telegram.keyboards import Keyboard
from tgmafia.texts import Html, Words, paragraphs


class Outgoing(OutboxItem, frozen=True, tag="Outgoing"):
    """In the outbox, it is a message that is already worded, such as the reply to a command."""

    text: str = field(name="text")
    """In HTML. If it is too long for one message, it is sent as several."""
    keyboard: Keyboard = field(name="keyboard", default_factory=list)
    secret: bool = field(name="secret", default=False)
    """It cannot be forwarded or saved."""
    silent: bool = field(name="silent", default=False)
    pinned: bool = field(name="pinned", default=False)
    topic: int | None = field(name="topic", default=None)
    reply_to: int | None = field(name="reply_to", default=None)
    edits: int | None = field(name="edits", default=None)
    """The message that it takes the place of."""
    reply_keyboard: dict[str, Any] | None = field(name="reply_keyboard", default=None)
    """A `ReplyKeyboardMarkup` or `ReplyKeyboardRemove`, as JSON."""
    only_for: int | None = field(name="only_for", default=None)
    """In a group, the one member who is to see it."""

    def for_private_chat(self, words: Words) -> "Outgoing":
        """A reply that the group had no room for."""
        return Outgoing(paragraphs(words("reply-in-private"), Html(self.text)), self.keyboard, self.secret)
