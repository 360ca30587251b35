"""What a game wants shown. A message is turned into words only when it is sent, from the state at that moment."""

from enum import IntEnum

from msgspec import Struct, field

from tgmafia.engine import Order, Remark, Seat, Statement


class Rank(IntEnum):
    """How much an item matters. When two with one merge key meet, the higher rank stands."""

    ATMOSPHERE = -3
    """It is dropped unless there is room for it."""
    REPLY = -2
    REFRESH = -1
    """It keeps a message true, and first waits a moment for newer versions of itself."""
    UPDATE = 0
    """It keeps the screen true, at once."""
    ESSENTIAL = 1
    """The game cannot go on without it."""
    PROMPT = 2
    """It opens a phase, which does not close before it is out."""


class OutboxItem(Struct, frozen=True, omit_defaults=True):
    """A message or a job. Each kind is stored under its tag."""


class Job(OutboxItem, frozen=True):
    """Calls to Telegram that must outlive a crash, such as lifting a mute."""


class LobbyMessage(OutboxItem, frozen=True, tag="LobbyPost"):
    pass


class StatusMessage(OutboxItem, frozen=True, tag="StatusPost"):
    pass


class PhaseMessage(OutboxItem, frozen=True, tag="PhasePost"):
    """The report of one close, and the phase that it opened, with its ballot."""

    turn: int = field(name="turn")
    phase: str = field(name="phase")
    round: int = field(name="round")
    opening_step: int = field(name="opening_step")
    heading: tuple[Remark, ...] = field(name="heading", default=())
    final_votes: tuple[Order, ...] = field(name="final_votes", default=())


class NewsMessage(OutboxItem, frozen=True, tag="NewsPost"):
    """The public facts of an order that acted at once."""

    step: int = field(name="step")


class Phrase(Struct, frozen=True, omit_defaults=True):
    seat: Seat = field(name="seat")
    key: str = field(name="key")
    nth: int = field(name="nth", default=0)
    """How often the group has heard this text before."""
    said: Statement | None = field(name="said", default=None)
    other: Seat | None = field(name="other", default=None)


class TalkMessage(OutboxItem, frozen=True, tag="table_talk"):
    phrases: tuple[Phrase, ...] = field(name="phrases")
    among_allies: bool = field(name="among_allies", default=False)


class ResultMessage(OutboxItem, frozen=True, tag="ResultPost"):
    pass


class CardMessage(OutboxItem, frozen=True, tag="CardPost"):
    seat: Seat = field(name="seat")


class PanelMessage(OutboxItem, frozen=True, tag="PanelPost"):
    """A seat's private message: his news and his moves. It serves from this phase until a newer one comes."""

    seat: Seat = field(name="seat")
    turn: int = field(name="turn")
    phase: str = field(name="phase")
    round: int = field(name="round")
    opening_step: int = field(name="opening_step")
    last_turn: int = field(name="last_turn", default=0)
    """Once it has been replaced, the last phase that it served."""
    rings: bool = field(name="rings", default=False)
    """It is sent again as a reminder."""


class UnusedWordsMessage(OutboxItem, frozen=True, tag="unused_words"):
    """Gives back a text that nobody will get."""

    text: str = field(name="text")


class FarewellMessage(OutboxItem, frozen=True, tag="FarewellPost"):
    """What the last close told one seat, and whether he won."""

    seat: Seat = field(name="seat")


class Notice(OutboxItem, frozen=True, tag="NoticePost"):
    key: str = field(name="key")
    values: dict[str, str | int] = field(name="values", default_factory=dict)
    seats: dict[str, Seat] = field(name="seats", default_factory=dict)
    names: dict[str, str] = field(name="names", default_factory=dict)


class ReminderMessage(OutboxItem, frozen=True, tag="ReminderPost"):
    seat: Seat = field(name="seat")
    turn: int = field(name="turn")
