"""Whom the bot ignores in each group, by an admin's word."""

from tgmafia.features.moderation import queries
from tgmafia.features.moderation.queries import Sanction
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import Transaction


class Ignored:
    """Kept in memory, since every command and tap is checked against it."""

    def __init__(self, runtime: BaseRuntime) -> None:
        self._runtime = runtime
        self._ends: dict[tuple[int, int], dict[str, float]] = {}

    async def load(self) -> None:
        transaction, now = Transaction(), self._runtime.clock.now()
        queries.drop_forgotten(transaction, now)
        await self._runtime.db.commit(transaction)
        for sanction in await queries.running(self._runtime.db, now):
            self._ends.setdefault((sanction.group, sanction.user), {})[sanction.id] = sanction.until

    def seconds_left(self, group: int, user: int) -> float:
        ends = self._ends.get((group, user))
        return max(0, max(ends.values()) - self._runtime.clock.now()) if ends else 0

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
