"""How much one sender may ask of the bot."""

from dataclasses import dataclass
from enum import Enum, auto

from cachetools import LRUCache

from tgmafia.clock import Clock

MESSAGES_A_MINUTE, TAPS_A_MINUTE = 100, 300
PENALTY_MINUTES = 20
SENDERS_KEPT = 20_000


class Verdict(Enum):
    ALLOWED = auto()
    WARNED = auto()
    PENALISED = auto()
    """He is ignored from now on."""
    IGNORED = auto()


@dataclass(slots=True)
class _Sender:
    minute_ends: float = 0.0
    messages: int = 0
    taps: int = 0
    last_tap: int | None = None
    warned_until: float = 0.0
    ignored_until: float = 0.0


class FloodGuard:
    """It remembers the latest senders only, and nothing over a restart."""

    def __init__(self, clock: Clock, time_scale: float) -> None:
        self._clock = clock
        # Faster games bring faster taps, but slower games are no reason for a stricter limit.
        self._minute = 60 * min(time_scale, 1)
        self._senders: LRUCache[int, _Sender] = LRUCache(SENDERS_KEPT)

    def __len__(self) -> int:
        return len(self._senders)

    def judge(self, sender_id: int, tap: str | None = None) -> Verdict:
        """Count a message or, with its button's data, a tap."""
        sender, now = self._recall(sender_id), self._clock.now()
        if sender.ignored_until > now:
            return Verdict.IGNORED
        if sender.minute_ends <= now:
            sender.minute_ends = now + self._minute
            sender.messages = sender.taps = 0
        if tap is None:
            sender.messages += 1
        elif hash(tap) != sender.last_tap:
            sender.taps, sender.last_tap = sender.taps + 1, hash(tap)
        if sender.messages <= MESSAGES_A_MINUTE and sender.taps <= TAPS_A_MINUTE:
            return Verdict.ALLOWED
        sender.minute_ends, penalty_ends = now, now + PENALTY_MINUTES * self._minute
        if sender.warned_until > now:
            sender.ignored_until = penalty_ends
            return Verdict.PENALISED
        sender.warned_until = penalty_ends
        return Verdict.WARNED

    def seconds_left(self, sender_id: int) -> float:
        return self._recall(sender_id).ignored_until - self._clock.now()

    def _recall(self, sender_id: int) -> _Sender:
        return self._senders.setdefault(sender_id, _Sender())
