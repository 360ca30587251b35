"""When people last did anything.

In a pack with a ballot only the ballot counts for a seat, since whoever stayed in by night moves alone would be known
to have them. In a pack with none, every living player has Skip at night, so any press counts.
"""

from collections.abc import Iterable

from msgspec import field

from tgmafia.engine import Seat, has_ballot
from tgmafia.hosting.table import Attachment
from tgmafia.hosting.tables.change import Change


class Activity(Attachment, tag="activity"):
    seats: dict[Seat, int] = field(name="seats", default_factory=dict)
    """The round in which each seat last did something that anyone could have done."""
    anyone: int = field(name="anyone", default=0)
    """The round in which any person last did anything."""


def note_activity(change: Change, seat: Seat, *, in_the_open: bool) -> None:
    counts = in_the_open or not any(has_ballot(change.pack, phase.id) for phase in change.pack.phases)
    mark_active(change, [seat] if counts else [])


def mark_active(change: Change, seats: Iterable[Seat]) -> None:
    now = change.game.round
    change.table.attach(Activity(change.table.attachment(Activity).seats | dict.fromkeys(seats, now), now))
