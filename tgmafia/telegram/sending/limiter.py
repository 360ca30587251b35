"""Keeps sends and edits within Telegram's limits."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cachetools import LRUCache

from tgmafia.clock import Clock
from tgmafia.settings import Settings

# Decoration leaves this share of a budget to what players are waiting for.
_RESERVE = 0.25
# Within its minute, a group also takes about one message a second.
_GROUP_BURST_SECONDS = 3
_CHATS_KEPT = 20_000


class Window:
    """At most `limit` calls in any `period`. A call counts until a period after its reply, whenever it arrived."""

    def __init__(self, limit: int, period: float) -> None:
        self.limit, self.period = limit, period
        self.in_flight = 0
        self.finished: deque[float] = deque()

    def used(self, now: float) -> int:
        while self.finished and self.finished[0] <= now - self.period:
            self.finished.popleft()
        return self.in_flight + len(self.finished)

    def delay(self, now: float, reserve: float = 0.0) -> float:
        excess = self.used(now) - (self.limit - int(self.limit * reserve))
        if excess < 0:
            return 0.0
        return self.finished[excess] + self.period - now if excess < len(self.finished) else self.period / 20


class _Chat:
    def __init__(self, windows: list[Window]) -> None:
        self.windows = windows
        self.hold = asyncio.Lock()
        self.frozen_until = 0.0

    def delay(self, now: float, reserve: float = 0.0) -> float:
        return max(self.frozen_until - now, *(window.delay(now, reserve) for window in self.windows))


class Limiter:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings, self._clock = settings, clock
        self._all = Window(settings.rate_global, 1)
        self._queues = {False: asyncio.Lock(), True: asyncio.Lock()}
        self._chats: LRUCache[int, _Chat] = LRUCache(_CHATS_KEPT)

    def decoration_delay(self, chat_id: int) -> float:
        now = self._clock.now()
        return max(self._chat(chat_id).delay(now, _RESERVE), self._all.delay(now, _RESERVE))

    def freeze(self, chat_id: int, seconds: float) -> None:
        """Obey a 429. Other chats carry on."""
        self._chat(chat_id).frozen_until = self._clock.now() + seconds

    @asynccontextmanager
    async def hold(self, chat_id: int) -> AsyncIterator[None]:
        """Wait in line until the chat can take a message, so that the message is worded as late as can be."""
        chat = self._chat(chat_id)
        async with chat.hold:
            await self._wait_for(chat)
            yield

    @asynccontextmanager
    async def spend(self, chat_id: int, *, is_decoration: bool = False) -> AsyncIterator[None]:
        """Spend one call. It is for whoever holds the chat."""
        chat = self._chat(chat_id)
        await self._wait_for(chat)
        async with self._queues[is_decoration]:
            while (delay := self._all.delay(self._clock.now(), _RESERVE * is_decoration)) > 0:
                await self._clock.sleep(delay)
        windows = (self._all, *chat.windows)
        for window in windows:
            window.in_flight += 1
        try:
            yield
        finally:
            for window in windows:
                window.in_flight -= 1
                window.finished.append(self._clock.now())

    async def _wait_for(self, chat: _Chat) -> None:
        while (delay := chat.delay(self._clock.now())) > 0:
            await self._clock.sleep(delay)

    def _chat(self, chat_id: int) -> _Chat:
        if chat_id not in self._chats:
            per_minute = self._settings.rate_group
            burst = Window(max(per_minute * _GROUP_BURST_SECONDS // 20, 3), _GROUP_BURST_SECONDS)
            private = Window(self._settings.rate_private, 1)
            self._chats[chat_id] = _Chat([private] if chat_id > 0 else [Window(per_minute, 60), burst])
        return self._chats[chat_id]
