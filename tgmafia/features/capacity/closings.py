"""Gives each slow or daily game seconds of its own to close in, so that no hour's closes hold up the live games.

The bookings are not stored: they follow from the deadlines, which are.
"""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables
from tgmafia.hosting.timing import pace, schedule
from tgmafia.storage import StorageError

# The part of the token's rate that these closes may take.
_SHARE = 1 / 6
# A ballot's last edit, the next phase's message and the pin.
_IN_THE_GROUP = 3


class _Booking(NamedTuple):
    start: float
    end: float
    deadline: float


class Closings:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.rate = tables.runtime.settings.rate_global * _SHARE
        """Messages a second."""
        self._booked: dict[str, _Booking] = {}

    async def prepare(self) -> None:
        """Stored games may share a deadline. Those that are already apart stay where they are."""
        now = self._tables.runtime.clock.now()
        for table in sorted(self._tables, key=lambda table: table.deadline or 0):
            if (deadline := _deadline_to_book(table)) and deadline > now:
                booking = self._earliest_free(table, deadline)
                if booking.deadline == deadline:
                    self._booked[table.id] = booking
                    continue
                # Every change passes `observe`, so after a failure the next one moves it.
                with suppress(StorageError):
                    async with self._tables.change(table.id):
                        pass

    async def observe(self, change: Change) -> None:
        table, booked = change.table, self._booked.get(change.table.id)
        if (deadline := _deadline_to_book(table)) is None:
            self._booked.pop(table.id, None)
        elif deadline > change.now and (booked is None or booked.deadline != deadline):
            booked = self._booked[table.id] = self._earliest_free(table, deadline)
            if booked.deadline > deadline:
                schedule.postpone(change, booked.deadline - deadline)

    def busiest_minute(self, start: float, end: float) -> float:
        """The messages a second that the closes between these times need at most."""
        seconds: dict[float, float] = defaultdict(float)
        for booking in self._booked.values():
            if start < booking.end and booking.start < end:
                seconds[booking.start // pace.MINUTE] += booking.end - booking.start
        return self.rate * min(max(seconds.values(), default=0) / pace.MINUTE, 1)

    def _earliest_free(self, table: Table, deadline: float) -> _Booking:
        start, length = deadline, messages_at_close(table) / self.rate
        others = (each for game, each in self._booked.items() if game != table.id and each.end > deadline)
        for other in sorted(others):
            if start + length <= other.start:
                break
            start = max(start, other.end)
        # In whole seconds, as it is shown.
        return _Booking(start, start + length, deadline + int(start - deadline))


def messages_at_close(table: Table) -> int:
    """From public facts alone: a panel for each person, and at the deal a card too."""
    return _IN_THE_GROUP + len(table.humans) * (2 if table.in_lobby else 1)


def _deadline_to_book(table: Table) -> float | None:
    return None if table.pace is Pace.LIVE or table.paused else table.deadline
