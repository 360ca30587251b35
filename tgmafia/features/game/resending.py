"""Sends a lobby or a ballot again at the end of its chat, as often as the group can afford."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.table import Alarm, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import schedule
from tgmafia.hosting.timing.pace import HOUR, MINUTE
from tgmafia.storage import StorageError
from tgmafia.telegram.intake.raw import table_of
from tgmafia.telegram.runtime import RawUpdate, Runtime
from tgmafia.telegram.sending.allowances import Priority

BURIED_UNDER = 10
"""Messages: about a phone's screen."""

# The message and its pin.
_CALLS = 2
# In seconds. Telegram's limits follow no time scale, so nor do these.
_GAP_WHEN_ASKED, _LOOK_AGAIN = 30, 5


@dataclass
class _Sent:
    at: float = -inf
    messages_since: int = 0


class Resender:
    """Its counts are kept in memory, since talk is never stored."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._sent: dict[str, _Sent] = {}
        self._has_work = asyncio.Event()

    def on_request(self, change: Change) -> bool:
        """False if it is too soon, and the asker needs an answer of his own."""
        return self._resend(change, _GAP_WHEN_ASKED, Priority.REPLY)

    def count_talk(self, raw: RawUpdate) -> None:
        """A triage that keeps nothing."""
        message = raw.get("message")
        # An ephemeral message has no id, and pushes nothing up anyone else's screen.
        if not (message and message.get("message_id")):
            return
        table = table_of(self._runtime, message)
        if table and table.in_lobby:
            sent = self._sent.setdefault(table.id, _Sent())
            sent.messages_since += 1
            if sent.messages_since >= BURIED_UNDER:
                self._has_work.set()

    async def observe(self, change: Change) -> None:
        table, before = change.table, change.before
        if before is None:
            return
        if table.ending or table.turn != before.turn:
            self._sent.pop(table.id, None)
        elif table.in_lobby and Alarm.REMINDER in before.alarms.keys() - table.alarms.keys():
            # The last call has just sent it again.
            self._sent[table.id] = _Sent(change.now)

    async def run(self) -> None:
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            for table in self._buried():
                gap = MINUTE if table.pace is Pace.LIVE else HOUR
                if self._can_afford(table, gap, Priority.ATMOSPHERE):
                    with suppress(Denied, StorageError):
                        async with self._runtime.tables.change(table.id, turn=0) as change:
                            self._resend(change, gap, Priority.ATMOSPHERE)
            if self._buried():
                await self._runtime.clock.sleep(_LOOK_AGAIN)
                self._has_work.set()

    def _buried(self) -> list[Table]:
        found = (self._runtime.tables.get(key) for key, at in self._sent.items() if at.messages_since >= BURIED_UNDER)
        return [table for table in found if table and table.in_lobby]

    def _can_afford(self, table: Table, gap: float, priority: Priority) -> bool:
        runtime = self._runtime
        is_rested = runtime.clock.now() - self._sent.get(table.id, _Sent()).at >= gap
        has_room = runtime.scheduler.room(priority, runtime.groups.chat_of(table.group)) >= _CALLS
        return is_rested and has_room and not table.is_stalled

    def _resend(self, change: Change, gap: float, priority: Priority) -> bool:
        if not self._can_afford(change.table, gap, priority):
            return False
        self._sent[change.table.id] = _Sent(change.now)
        if change.table.in_lobby:
            change.show_lobby(rank=Rank.UPDATE, fresh=True)
        else:
            schedule.show_phase(change, rank=Rank.UPDATE, fresh=True)
        return True
