"""A self-test's calls. They keep to the chat's allowance, and a passing failure is not taken for a fault."""

from collections.abc import Awaitable, Callable
from itertools import count
from typing import TypeVar

from aiogram.methods import TelegramMethod

from tgmafia.telegram.client import is_transient, retry_delay
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.allowances import Priority
from tgmafia.telegram.sending.permits import Permits

_RETRIES, _LONGEST_WAIT = 2, 60

T = TypeVar("T")


class Calls:
    def __init__(self, runtime: Runtime, chat_id: int, sleep: Callable[[float], Awaitable[object]]) -> None:
        self._runtime, self._chat_id, self._sleep = runtime, chat_id, sleep

    async def send(self, method: TelegramMethod[T]) -> T:
        async def counted() -> T:
            async with Permits(self._runtime.scheduler, self._chat_id, Priority.SCREEN).spend():
                return await self._runtime.bot(method)

        return await self._retrying(counted)

    async def make(self, method: TelegramMethod[T]) -> T:
        """A call that is no message."""
        return await self._retrying(lambda: self._runtime.bot(method))

    async def _retrying(self, call: Callable[[], Awaitable[T]]) -> T:
        attempts = count()
        while True:
            try:
                return await call()
            except Exception as error:
                delay = retry_delay(error, attempt := next(attempts))
                if not is_transient(error) or attempt == _RETRIES or delay > _LONGEST_WAIT:
                    raise
            await self._sleep(delay)
