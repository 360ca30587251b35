"""Flood control."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from tgmafia.clock import Clock
from tgmafia.sandbox.botapi.chats import Chat
from tgmafia.sandbox.botapi.errors import too_many_requests


@dataclass(frozen=True, slots=True)
class Limits:
    """How many messages the bot may send or edit. None lifts a limit."""

    global_per_second: int | None = 30
    group_per_minute: int | None = 20
    private_per_second: int | None = 1
    private_burst: int = 3
    kick_seconds: float = 1.0
    """How long `unbanChatMember` takes to remove a member."""


NO_LIMITS = Limits(global_per_second=None, group_per_minute=None, private_per_second=None, kick_seconds=0)


class FloodControl:
    """Sliding windows: one for each chat, and one for them all."""

    def __init__(self, clock: Clock, limits: Limits) -> None:
        self.limits = limits
        self._clock = clock
        self._sent: defaultdict[Chat | None, deque[float]] = defaultdict(deque)

    def spend(self, chat: Chat, *, in_chat: bool = True) -> None:
        """Count one message, or refuse it with a 429. A refused one costs nothing."""
        now = self._clock.now()
        windows = [(self._sent[None], self.limits.global_per_second, 1.0)]
        if in_chat:
            windows.append((self._sent[chat], *self._allowance(chat)))
        wait = 0.0
        for sent, size, seconds in windows:
            while sent and sent[0] <= now - seconds:
                sent.popleft()
            if size is not None and len(sent) >= size:
                wait = max(wait, sent[-size] + seconds - now)
        if wait:
            raise too_many_requests(math.ceil(wait))
        for sent, _, _ in windows:
            sent.append(now)

    def _allowance(self, chat: Chat) -> tuple[int | None, float]:
        if not chat.is_private:
            return self.limits.group_per_minute, 60.0
        rate, burst = self.limits.private_per_second, self.limits.private_burst
        return (None, 1.0) if rate is None else (rate * burst, burst)
