"""What can be said aloud at the table, in a form that people and computer players share."""

from enum import StrEnum

from msgspec import Struct, field

from tgmafia.engine.values import Seat


class Topic(StrEnum):
    CLAIM = "claim"
    """I am this role, or on this side."""
    REPORT = "report"
    """My check of the target gave this role or side."""
    SUSPECT = "suspect"
    TRUST = "trust"
    VOTE = "vote"
    """Let us vote the target out."""
    ASK = "ask"
    """Who are you?"""

    @property
    def has_target(self) -> bool:
        return self is not Topic.CLAIM

    @property
    def has_identity(self) -> bool:
        """Whether it names a role or a side."""
        return self in (Topic.CLAIM, Topic.REPORT)


class Statement(Struct, frozen=True, tag="statement", omit_defaults=True):
    """It is public, may be a lie, and changes nothing in the game: it is only recorded."""

    seat: Seat = field(name="seat")
    topic: Topic = field(name="topic")
    target: Seat | None = field(name="target", default=None)
    role: str | None = field(name="role", default=None)
    side: str | None = field(name="side", default=None)
    """A claim or a report names a role or a side, never both."""
