"""When each computer player moves."""

from collections.abc import Iterable

from msgspec import field

from tgmafia.engine import Lot, Seat
from tgmafia.hosting.table import Alarm, Attachment
from tgmafia.hosting.tables.change import Change

# Seconds that a computer player seems to think, at least and at most.
_SECONDS, _SECONDS_AGAIN = (3, 20), (1, 4)


class Thinking(Attachment, tag="thinking"):
    seed: str = field(name="seed", default="")
    """For all that computer players draw by lot. The game's own seed would tell them the deal."""
    due: dict[Seat, float] = field(name="due", default_factory=dict)


def start(change: Change, seats: Iterable[Seat], *, again: bool = False) -> None:
    table, thinking = change.table, change.table.attachment(Thinking)
    least, most = map(change.scaled, _SECONDS_AGAIN if again else _SECONDS)
    most = min(most, ((table.deadline or change.now) - change.now) / 2)
    for seat in seats:
        share = Lot(thinking.seed, table.turn, seat, "delay").fraction()
        thinking.due[seat] = change.now + min(least, most) + share * max(most - least, 0)
    _keep(change, thinking)


def stop(change: Change, seats: Iterable[Seat]) -> None:
    thinking = change.table.attachment(Thinking)
    for seat in seats:
        thinking.due.pop(seat, None)
    _keep(change, thinking)


def _keep(change: Change, thinking: Thinking) -> None:
    change.table.attach(thinking)
    if thinking.due:
        change.table.alarms[Alarm.COMPUTERS] = min(thinking.due.values())
