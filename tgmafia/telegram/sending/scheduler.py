"""Runs the policy on the clock, and wakes each call that it lets go."""

import asyncio
from collections.abc import Callable
from math import inf

from tgmafia.clock import Clock
from tgmafia.settings import Settings
from tgmafia.telegram.sending.allowances import Priority, Rates
from tgmafia.telegram.sending.policy import Policy, Ticket

_BUSY = 0.6


class Scheduler:
    def __init__(self, settings: Settings, clock: Clock, is_in_play: Callable[[int], bool]) -> None:
        self._clock, self.is_in_play = clock, is_in_play
        self._last_reading, self._set_back = -inf, 0.0
        self._policy = Policy(Rates(settings.rate_global, settings.rate_group, settings.rate_private))
        self._wakers: dict[Ticket, Callable[[], None]] = {}
        self._timer: asyncio.TimerHandle | None = None

    def now(self) -> float:
        """The time for all waits in sending. It never goes back, or setting the clock back would stop every message."""
        reading = self._clock.now()
        self._set_back += max(self._last_reading - reading, 0)
        self._last_reading = reading
        return reading + self._set_back

    def ask(self, chat_id: int, priority: Priority, wake: Callable[[], None], due: float | None = None) -> Ticket:
        ticket = self._policy.ask(chat_id, priority, self.now(), in_play=self.is_in_play(chat_id), due=due)
        self._wakers[ticket] = wake
        self.look()
        return ticket

    def is_granted(self, ticket: Ticket) -> bool:
        return ticket not in self._wakers

    def finish(self, ticket: Ticket) -> None:
        self._policy.finish(ticket, self.now())
        self.look()

    def cancel(self, ticket: Ticket) -> None:
        self._wakers.pop(ticket, None)
        self._policy.cancel(ticket)
        self.look()

    def freeze(self, chat_id: int, seconds: float) -> None:
        self._policy.freeze(chat_id, self.now() + seconds)

    def room(self, priority: Priority, chat_id: int | None = None) -> int:
        """How many calls of this class a chat, or the whole bot, could make soon."""
        in_play = chat_id is None or self.is_in_play(chat_id)
        return self._policy.room(chat_id, priority, self.now(), in_play=in_play)

    def is_busy(self) -> bool:
        """Whether games take so much of the bot's rate that it should save messages."""
        return self._policy.is_behind() or self._policy.load(self.now()) > _BUSY

    def look(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if not self._wakers:
            return
        now = self.now()
        for ticket in self._policy.grant(now):
            self._wakers.pop(ticket)()
        if self._wakers and self._policy.next_look < inf:
            self._timer = asyncio.get_running_loop().call_later(self._policy.next_look - now, self.look)
