"""Failures that a test orders in advance."""

import math
from dataclasses import dataclass
from typing import Literal

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.chats import Chat

FaultKind = Literal["flood", "flood_wait", "server_error", "garbage", "lost_reply"]


@dataclass(slots=True)
class Fault:
    kind: FaultKind
    method: str | None
    chat: Chat | None
    times: int
    retry_after: int
    status: int
    until: float = 0.0
    """When the wait that a `flood_wait` has begun is over."""

    def seconds_left(self, now: float) -> int:
        return min(math.ceil(self.until - now), self.retry_after) if now < self.until else self.retry_after

    def matches(self, call: Call, now: float) -> bool:
        # The bot always polls, so a fault for "any call" would otherwise never reach the call it was meant for.
        named = call.method == self.method if self.method else call.method != "getUpdates"
        return (self.times > 0 or now < self.until) and named and (self.chat is None or call.chat_id == self.chat.id)


class Faults:
    def __init__(self) -> None:
        self._faults: list[Fault] = []

    def add(
        self,
        kind: FaultKind,
        method: str | None = None,
        *,
        chat: Chat | None = None,
        times: int = 1,
        retry_after: int = 1,
        status: int = 502,
    ) -> Fault:
        """Spoil the next `times` calls that match. Only with `lost_reply` does the call still take effect.

        A `flood_wait` is a `flood` that also refuses every matching call until its `retry_after` has passed.
        """
        fault = Fault(kind, method, chat, times, retry_after, status)
        self._faults.append(fault)
        return fault

    def clear(self) -> None:
        self._faults.clear()

    def take(self, call: Call, now: float) -> Fault | None:
        fault = next((fault for fault in self._faults if fault.matches(call, now)), None)
        if fault and now >= fault.until:
            fault.times -= 1
            if fault.kind == "flood_wait":
                fault.until = now + fault.retry_after
        return fault
