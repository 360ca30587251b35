"""Whom the bot ignores in each group, by an admin's word."""

from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.venue import Venue
from tgmafia.storage import Work, sanctions
from tgmafia.storage.sanctions import Sanction


class Ignored:
    """Kept in memory, since every command and tap is checked against it."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._ends: dict[tuple[int, int], dict[str, float]] = {}

    async def load(self) -> None:
        work, now = Work(), self._venue.clock.now()
        sanctions.drop_forgotten(work, now)
        await self._venue.db.commit(work)
        for sanction in await sanctions.running(self._venue.db, now):
            self._ends.setdefault((sanction.group, sanction.user), {})[sanction.id] = sanction.until

    def seconds_left(self, group: int, user: int) -> float:
        ends = self._ends.get((group, user))
        return max(0, max(ends.values()) - self._venue.clock.now()) if ends else 0

    def add(self, sanction: Sanction) -> None:
        self._ends = {key: ends for key, ends in self._ends.items() if self.seconds_left(*key)}
        self._ends.setdefault((sanction.group, sanction.user), {})[sanction.id] = sanction.until

    def lift(self, sanction: Sanction) -> None:
        self._ends.get((sanction.group, sanction.user), {}).pop(sanction.id, None)

    async def keep_out(self, change: Change) -> None:
        """Refuse him a new seat, by whichever way he came for it."""
        table, before = change.table, change.before
        if before is None or before.occupants == table.occupants:
            return
        if any(self.seconds_left(table.group, user) for user in {*table.humans.values()} - {*before.humans.values()}):
            raise Denied("denied-mod-ignored-seat")
