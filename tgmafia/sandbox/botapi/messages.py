"""Messages and their buttons."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from tgmafia.sandbox.botapi.entities import LIVE, Entity
from tgmafia.sandbox.botapi.files import StoredFile

if TYPE_CHECKING:
    from tgmafia.sandbox.botapi.chats import Chat, User

Json = dict[str, Any]

MAX_TEXT = 4096
MAX_CAPTION = 1024


@dataclass(frozen=True, slots=True)
class Button:
    """A button under a message, or on a reply keyboard."""

    text: str
    callback_data: str | None = None
    url: str | None = None
    style: str | None = None
    disabled: Json | None = None
    request_chat: Json | None = None


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(eq=False, repr=False, slots=True)
class Message:
    """A message as it stands now: an edit changes it in place."""

    chat: Chat
    sender: User
    text: str = ""
    entities: tuple[Entity, ...] = ()
    keyboard: Keyboard = ()
    service: Json = field(default_factory=dict)
    """For a service message, its fields as the Bot API has them, such as `new_chat_title`."""
    file: StoredFile | None = None
    """A photo or a document. `text` is then its caption."""
    spoiler: bool = False
    topic: int | None = None
    reply_to: Message | None = None
    sender_chat: Chat | None = None
    protected: bool = False
    silent: bool = False
    link_preview: Json | None = None
    editable: bool = True
    id: int = 0
    date: float = 0.0
    edit_date: float | None = None
    edits: int = 0
    rich: bool = False
    """A rich message: the bot gets `text` as blocks, in a quotation that folds."""
    reactions: dict[User, str] = field(default_factory=dict)
    receiver: User | None = None
    """Set on an ephemeral message, whose `id` stays 0."""
    ephemeral_id: int = 0
    follows: int = 0
    """The id of the latest ordinary message when an ephemeral one was sent."""
    lost: bool = False
    """An ephemeral message that never arrived."""

    @property
    def place(self) -> tuple[int, int]:
        """Sorts ordinary and ephemeral messages in the order of their sending."""
        return self.id or self.follows, self.ephemeral_id

    @property
    def notified(self) -> bool:
        """Whether it made a sound on arriving. An edit never does."""
        return not (self.silent or self.lost)

    @property
    def deleted(self) -> bool:
        if self.receiver:
            return self.chat.ephemeral.get(self.ephemeral_id) is not self
        return self.id not in self.chat.history

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self) -> list[str]:
        return [button.text for button in self.buttons]

    @property
    def live_parts(self) -> list[str]:
        """The pieces of the text that do something when tapped: links, mentions, commands, tags and numbers."""
        return [entity.extract(self.text) for entity in self.entities if entity.type in LIVE]

    def rewrite(self, text: str, entities: tuple[Entity, ...], keyboard: Keyboard) -> None:
        self.text, self.entities, self.keyboard = text, entities, keyboard
        self.edit_date = self.chat.clock.now()
        self.edits += 1

    def button(self, label: str) -> Button:
        return find_button(self.keyboard, label)

    def __repr__(self) -> str:
        author = self.sender_chat.title if self.sender_chat else self.sender.name
        body = f"({self.file.name}) {self.text}" if self.file else self.text or f"({', '.join(self.service)})"
        rows = ["".join(f"[{button.text}]" for button in row) for row in self.keyboard]
        topic = f" (topic {self.topic})" if self.topic else ""
        receiver = f" (only for {self.receiver.name})" if self.receiver else ""
        return "\n".join([f"#{self.id}{topic}{receiver} {author}: {body}", *rows])


def find_button(keyboard: Keyboard, label: str) -> Button:
    """The button with this label, or else the only one whose label contains it."""
    buttons = [button for row in keyboard for button in row]
    found = [button for button in buttons if button.text == label] or [b for b in buttons if label in b.text]
    if len(found) != 1:
        raise LookupError(f"{len(found)} buttons match {label!r} among {[button.text for button in buttons]}")
    return found[0]
