"""Weighs setups one at a time, beside the bot. A restart forgets who was waiting."""

import asyncio
import logging

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.posts import to_chat
from tgmafia.hosting.venue import Venue
from tgmafia.simulation import Plan
from tgmafia.simulation.trial import run_trial
from tgmafia.storage import Work
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.setups import screens
from tgmafia.texts import Words

MAX_WAITING = 5

log = logging.getLogger(__name__)


class Scales:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._queue: asyncio.Queue[tuple[int, str, Plan]] = asyncio.Queue()
        self._waiting: set[int] = set()

    def ask(self, user: int, language: str, plan: Plan) -> None:
        """The answer goes to the user's private chat."""
        if user in self._waiting:
            raise Denied("denied-setup-weighing")
        if len(self._waiting) >= MAX_WAITING:
            raise Denied("denied-setup-busy")
        self._waiting.add(user)
        self._queue.put_nowait((user, language, plan))

    async def run(self) -> None:
        while True:
            user, language, plan = await self._queue.get()
            try:
                await self._weigh(user, language, plan)
            except Exception:
                # A failure of a background task would stop the bot, and every game with it.
                log.exception("The balance of a setup for %s could not be sent", plan.pack)
            self._waiting.remove(user)

    async def _weigh(self, user: int, language: str, plan: Plan) -> None:
        venue, work = self._venue, Work()
        if tally := await run_trial(plan):
            text = screens.balance(venue.packs[plan.pack], language, plan.cast, tally)
        else:
            log.warning("The simulation of a setup for %s failed or ran out of time", plan.pack)
            text = Words(language)("setup-balance-failed")
        venue.outbox.post(work, "", to_chat(user), Outgoing(text))
        await venue.db.commit(work)
