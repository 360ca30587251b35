"""The updates that wait for the bot, and its long poll."""

import asyncio
import contextlib
from collections.abc import Iterable
from dataclasses import dataclass

from tgmafia.clock import Clock
from tgmafia.sandbox.botapi.changes import Changes
from tgmafia.sandbox.botapi.errors import ApiError
from tgmafia.sandbox.botapi.messages import Json
from tgmafia.sandbox.botapi.webhook import Webhook

CALLBACK_RETENTION = 150
RETENTION = 24 * 3600
LONGEST_POLL = 50
_ONLY_ON_REQUEST = frozenset({"chat_member", "message_reaction", "message_reaction_count"})
_CONFLICT = "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running"
_WEBHOOK_CONFLICT = (
    "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first"
)


@dataclass(slots=True)
class _Queued:
    update: Json
    expires: float
    owed: bool
    """A repeated update is delivered once more, although the bot's offset is already past its id."""


class UpdateQueue:
    def __init__(self, clock: Clock, changes: Changes) -> None:
        self.history: list[Json] = []
        """Every update that was queued, confirmed or not."""
        self.allowed: frozenset[str] = frozenset()
        self.next_id = 1000
        self.webhook: Webhook | None = None
        self._clock = clock
        self._changes = changes
        self._arrivals = Changes()
        self._queue: list[_Queued] = []
        self._polls = 0
        self._delivery: asyncio.Task[None] | None = None
        self._closed = False

    @property
    def pending(self) -> list[Json]:
        """The updates that the bot has not confirmed."""
        return [queued.update for queued in self._unexpired()]

    def publish(self, kind: str, payload: Json) -> None:
        """Queue an update, unless the bot has not asked for its kind."""
        if kind in self.allowed or not (self.allowed or kind in _ONLY_ON_REQUEST):
            self.inject({kind: payload})

    def inject(self, update: Json) -> Json:
        """Queue anything as it is. One that has an `update_id` keeps it, so an old update can be repeated."""
        repeated = "update_id" in update
        if not repeated:
            update = {"update_id": self.next_id, **update}
            self.next_id += 1
        retention = CALLBACK_RETENTION if "callback_query" in update else RETENTION
        self._queue.append(_Queued(update, self._clock.now() + retention, owed=repeated))
        self.history.append(update)
        self._arrivals.notify()
        self._changes.notify()
        return update

    def drop_pending(self) -> None:
        self._queue.clear()

    async def set_webhook(self, webhook: Webhook | None) -> None:
        """Deliver there from now on or, with None, wait to be polled again."""
        earlier, self.webhook = self._delivery, webhook
        self._delivery = asyncio.create_task(webhook.deliver(self._oldest, self._remove)) if webhook else None
        self._arrivals.notify()
        if earlier:
            earlier.cancel()
            await asyncio.wait([earlier])

    async def poll(self, offset: int, limit: int, seconds: float, allowed: Iterable[str] | None) -> list[Json]:
        if self.webhook:
            raise ApiError(409, _WEBHOOK_CONFLICT)
        if allowed is not None:
            self.allowed = frozenset(allowed)
        self._confirm(offset)
        self._polls += 1
        this_poll = self._polls
        self._arrivals.notify()
        self._changes.notify()
        # The wait is in real time, like the HTTP timeout that the bot has matched to it.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(min(seconds, LONGEST_POLL)):
                await self._arrivals.until(
                    lambda: self._closed or self._polls != this_poll or bool(self.webhook or self.pending)
                )
        if self.webhook:
            raise ApiError(409, _WEBHOOK_CONFLICT)
        if self._polls != this_poll:
            raise ApiError(409, _CONFLICT)
        return self._hand_over(limit)

    def close(self) -> None:
        """Release the long poll."""
        self._closed = True
        self._arrivals.notify()

    async def _oldest(self) -> Json:
        return (await self._arrivals.until(lambda: self.pending))[0]

    def _remove(self, update: Json) -> None:
        self._queue = [queued for queued in self._queue if queued.update is not update]
        self._changes.notify()

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            self._queue = self._queue[offset:]
        else:
            self._queue = [queued for queued in self._queue if queued.owed or queued.update["update_id"] >= offset]

    def _hand_over(self, limit: int) -> list[Json]:
        batch = self._unexpired()[:limit]
        for queued in batch:
            queued.owed = False
        return [queued.update for queued in batch]

    def _unexpired(self) -> list[_Queued]:
        now = self._clock.now()
        return [queued for queued in self._queue if queued.expires > now]
