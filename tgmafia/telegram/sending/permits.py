"""One item's leave to make calls to one chat."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from math import inf

from tgmafia.telegram.sending.allowances import Priority
from tgmafia.telegram.sending.policy import Ticket
from tgmafia.telegram.sending.queue import RecipientQueue
from tgmafia.telegram.sending.scheduler import Scheduler


class Overtaken(Exception):
    """The item goes back into its queue, as when one of a higher class has come for the same recipient."""


class NoRoom(Exception):
    """The item has waited as long as it is worth."""


@dataclass(slots=True)
class Permits:
    scheduler: Scheduler
    chat_id: int
    priority: Priority
    queue: RecipientQueue = field(default_factory=RecipientQueue)
    give_up_at: float = inf
    due: float | None = None
    _ticket: Ticket | None = None

    def ask(self) -> Ticket:
        """For one call. The queue is woken when it may be made. Whatever comes of it, `release` must follow."""
        self._ticket = self._ticket or self.scheduler.ask(self.chat_id, self.priority, self.queue.wake, self.due)
        return self._ticket

    async def wait(self) -> Ticket:
        """Until one call may be made."""
        while not self.scheduler.is_granted(ticket := self.ask()):
            now = self.scheduler.now()
            if self.queue.has_before(self.priority, now):
                raise Overtaken
            if now >= self.give_up_at:
                raise NoRoom
            await self.queue.wait(now, self.give_up_at)
        return ticket

    def release(self) -> None:
        """Give back the call that was asked for and not made, if there is one."""
        ticket, self._ticket = self._ticket, None
        if ticket:
            self.scheduler.cancel(ticket)

    @asynccontextmanager
    async def spend(self) -> AsyncIterator[None]:
        try:
            ticket = await self.wait()
        except BaseException:
            self.release()
            raise
        self._ticket = None
        try:
            yield
        finally:
            self.scheduler.finish(ticket)
