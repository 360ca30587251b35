"""Telegram's limits, and how much of each a class of message may use. It is pure: the time is an argument."""

from enum import IntEnum
from math import inf
from typing import NamedTuple


class Priority(IntEnum):
    """The four classes of message. A lower number goes first."""

    ESSENTIAL = 0
    SCREEN = 1
    REPLY = 2
    ATMOSPHERE = 3


class Share(NamedTuple):
    """A class may make a call while less than these parts of an allowance are in use."""

    in_all: float
    its_own: float = 1.0


Shares = tuple[Share, Share, Share, Share]
"""By priority."""


class Rates(NamedTuple):
    bot_per_second: int
    group_per_minute: int
    private_per_second: int


class Allowance:
    """At most `limit` calls in any `period`. A call counts until a period after its reply, whenever it arrived."""

    # Every chat has some, so it is kept small. An empty deque alone would take more than all the rest.
    __slots__ = ("_answered", "_between_games", "_in_play", "_used", "limit", "period")

    def __init__(self, limit: int, period: float, shares: Shares, between_games: Shares | None = None) -> None:
        self.limit, self.period = limit, period
        self._in_play, self._between_games = shares, between_games or shares
        self._used = [0] * len(Priority)
        self._answered: list[tuple[float, Priority]] = []

    def room(self, priority: Priority, now: float, *, in_play: bool = True) -> int:
        """How many calls this class could make now."""
        self._expire(now)
        in_all, its_own = (self._in_play if in_play else self._between_games)[priority]
        return min(self._part(in_all) - sum(self._used), self._part(its_own) - self._used[priority])

    def rate(self, down_to: Priority, now: float) -> float:
        """Calls a second of this class and those above it."""
        self._expire(now)
        return sum(self._used[: down_to + 1]) / self.period

    def is_unused(self, now: float) -> bool:
        self._expire(now)
        return not any(self._used)

    @property
    def frees_up_at(self) -> float:
        return self._answered[0][0] if self._answered else inf

    def take(self, priority: Priority) -> None:
        self._used[priority] += 1

    def give_back(self, priority: Priority) -> None:
        self._used[priority] -= 1

    def note_reply(self, priority: Priority, now: float) -> None:
        self._answered.append((now + self.period, priority))

    def _expire(self, now: float) -> None:
        while self._answered and self._answered[0][0] <= now:
            self._used[self._answered.pop(0)[1]] -= 1

    def _part(self, share: float) -> int:
        return max(int(self.limit * share), 1)


_ALL = Share(1)
# One call of three is kept for what a game needs.
_BURST = (_ALL, Share(0.7), Share(0.7), Share(0.7))
_GROUP_IN_PLAY = (_ALL, Share(0.8), Share(0.6, its_own=0.25), Share(0.5, its_own=0.2))
_GROUP_BETWEEN_GAMES = (_ALL, Share(0.8), Share(0.75), Share(0.6))
# Spread over the minute, so that no burst leaves a ballot standing still until the minute is over.
_SPREAD = (_ALL, Share(0.4), Share(0.4), Share(0.4))


def for_the_bot(rates: Rates) -> list[Allowance]:
    """The second of these is no limit of Telegram's. It ends the atmosphere while the bot is a third busy."""
    return [
        Allowance(rates.bot_per_second, 1, (_ALL, Share(0.97), Share(0.9), Share(0.5))),
        Allowance(rates.bot_per_second * 20, 10, (_ALL, _ALL, _ALL, Share(1 / 6))),
    ]


def for_a_chat(rates: Rates, chat_id: int) -> list[Allowance]:
    """The longest comes first. Any chat takes about a message a second, in short bursts."""
    if chat_id > 0:
        return [Allowance(rates.private_per_second * 3, 3, _BURST)]
    limit = rates.group_per_minute
    return [
        Allowance(limit, 60, _GROUP_IN_PLAY, _GROUP_BETWEEN_GAMES),
        Allowance(limit, 20, _SPREAD),
        Allowance(max(limit * 3 // 20, 3), 3, _BURST),
    ]
