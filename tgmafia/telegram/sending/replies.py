"""Where the reply to a request in a group goes, by the room that the group has left."""

from collections import deque
from enum import Enum, auto

from cachetools import LRUCache

from tgmafia.telegram.sending.allowances import Priority
from tgmafia.telegram.sending.scheduler import Scheduler

# The parts of a group's minute that replies may fill: those for all to see, and those with the ephemeral ones.
_IN_PLAY, _BETWEEN_GAMES = (0.15, 0.25), (0.6, 0.75)
_GROUPS_KEPT = 5000


class Route(Enum):
    GROUP = auto()
    EPHEMERAL = auto()
    """Telegram does not say that these are free, so they are counted like any message in the group."""
    PRIVATE = auto()


class ReplyRouter:
    def __init__(self, scheduler: Scheduler, group_per_minute: int) -> None:
        self._scheduler, self._limit = scheduler, group_per_minute
        self._routed: LRUCache[int, deque[float]] = LRUCache(_GROUPS_KEPT)

    def route(self, chat_id: int, *, is_reachable: bool) -> Route:
        """Someone who has never opened the private chat waits for room, and one reply serves all who asked alike."""
        now, routed = self._scheduler.now(), self._routed.setdefault(chat_id, deque())
        while routed and routed[0] <= now - 60:
            routed.popleft()
        in_the_open, in_all = _IN_PLAY if self._scheduler.is_in_play(chat_id) else _BETWEEN_GAMES
        if len(routed) >= self._limit * in_all or self._scheduler.room(Priority.REPLY, chat_id) <= 0:
            return Route.PRIVATE if is_reachable else Route.GROUP
        routed.append(now)
        return Route.GROUP if len(routed) <= max(self._limit * in_the_open, 1) else Route.EPHEMERAL
