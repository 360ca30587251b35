"""What a game wants shown. A post is turned into words only when it is sent, from the state at that moment."""

from enum import IntEnum

from msgspec import Struct, field

from tgmafia.engine import Order, Remark, Seat

GROUP = "group"
MASTER = "master"


class Rank(IntEnum):
    """How much a post is in a hurry."""

    DECORATION = 0
    """It waits a moment for newer versions of itself, and gives way to the rest."""
    MESSAGE = 1
    PROMPT = 2
    """It opens a phase, which does not close before it is out."""


def to_seat(seat: Seat) -> str:
    return f"seat:{seat}"


def to_room(room: str) -> str:
    return f"room:{room}"


def to_chat(chat_id: int) -> str:
    return f"chat:{chat_id}"


class Post(Struct, frozen=True, omit_defaults=True):
    """It is stored under the name of its class, so renaming one takes a migration."""


class LobbyPost(Post, frozen=True):
    pass


class StatusPost(Post, frozen=True):
    pass


class PhasePost(Post, frozen=True):
    """The report of one close, and the phase that it opened, with its ballot."""

    turn: int
    phase: str
    round: int
    opening_step: int
    heading: tuple[Remark, ...] = ()
    final_votes: tuple[Order, ...] = ()


class NewsPost(Post, frozen=True):
    """The public facts of an order that acted at once."""

    step: int


class ResultPost(Post, frozen=True):
    pass


class CardPost(Post, frozen=True):
    seat: Seat


class PanelPost(Post, frozen=True):
    """One seat's private message for one phase: what he was told, and his picker."""

    seat: Seat
    turn: int
    phase: str
    round: int
    opening_step: int


class FarewellPost(Post, frozen=True):
    """What the last close told one seat, and whether he won."""

    seat: Seat


class NoticePost(Post, frozen=True):
    key: str
    values: dict[str, str | int] = field(default_factory=dict)
    seats: dict[str, Seat] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)


class ReminderPost(Post, frozen=True):
    seat: Seat
    turn: int


class VacancyPost(Post, frozen=True):
    seat: Seat
