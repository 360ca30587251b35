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
    """Each kind is stored under its tag."""


class LobbyPost(Post, frozen=True, tag="LobbyPost"):
    pass


class StatusPost(Post, frozen=True, tag="StatusPost"):
    pass


class PhasePost(Post, frozen=True, tag="PhasePost"):
    """The report of one close, and the phase that it opened, with its ballot."""

    turn: int = field(name="turn")
    phase: str = field(name="phase")
    round: int = field(name="round")
    opening_step: int = field(name="opening_step")
    heading: tuple[Remark, ...] = field(name="heading", default=())
    final_votes: tuple[Order, ...] = field(name="final_votes", default=())


class NewsPost(Post, frozen=True, tag="NewsPost"):
    """The public facts of an order that acted at once."""

    step: int = field(name="step")


class ResultPost(Post, frozen=True, tag="ResultPost"):
    pass


class CardPost(Post, frozen=True, tag="CardPost"):
    seat: Seat = field(name="seat")


class PanelPost(Post, frozen=True, tag="PanelPost"):
    """One seat's private message for one phase: what he was told, and his picker."""

    seat: Seat = field(name="seat")
    turn: int = field(name="turn")
    phase: str = field(name="phase")
    round: int = field(name="round")
    opening_step: int = field(name="opening_step")


class FarewellPost(Post, frozen=True, tag="FarewellPost"):
    """What the last close told one seat, and whether he won."""

    seat: Seat = field(name="seat")


class NoticePost(Post, frozen=True, tag="NoticePost"):
    key: str = field(name="key")
    values: dict[str, str | int] = field(name="values", default_factory=dict)
    seats: dict[str, Seat] = field(name="seats", default_factory=dict)
    names: dict[str, str] = field(name="names", default_factory=dict)


class ReminderPost(Post, frozen=True, tag="ReminderPost"):
    seat: Seat = field(name="seat")
    turn: int = field(name="turn")


class VacancyPost(Post, frozen=True, tag="VacancyPost"):
    seat: Seat = field(name="seat")


def kind_of(post: Post | type[Post]) -> str:
    return str(post.__struct_config__.tag)
