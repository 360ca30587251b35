"""Failures that a test orders in advance."""

from dataclasses import dataclass
from typing import Literal

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.chats import Chat

FaultKind = Literal["flood", "server_error", "garbage", "lost_reply"]


@dataclass(slots=True)
class Fault:
    kind: FaultKind
    method: str | None
    chat: Chat | None
    times: int
    retry_after: int
    status: int

    def matches(self, call: Call) -> bool:
        # The bot always polls, so a fault for "any call" would otherwise never reach the call it was meant for.
        named = call.method == self.method if self.method else call.method != "getUpdates"
        return self.times > 0 and named and (self.chat is None or call.chat_id == self.chat.id)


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
        """Spoil the next `times` calls that match. Only with `lost_reply` does the call still take effect."""
        fault = Fault(kind, method, chat, times, retry_after, status)
        self._faults.append(fault)
        return fault

    def clear(self) -> None:
        self._faults.clear()

    def take(self, call: Call) -> Fault | None:
        fault = next((fault for fault in self._faults if fault.matches(call)), None)
        if fault:
            fault.times -= 1
        return fault
