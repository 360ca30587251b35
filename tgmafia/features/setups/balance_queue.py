"""Simulates setups one at a time, beside the bot. A restart forgets who was waiting."""

import asyncio
import logging

from tgmafia.features.setups.balance_report import balance_report
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.simulation import Plan
from tgmafia.simulation.trial import run_trial
from tgmafia.storage import Transaction
from tgmafia.telegram.messages import Outgoing
from tgmafia.texts import Words

MAX_WAITING = 5

log = logging.getLogger(__name__)


class BalanceQueue:
    def __init__(self, runtime: BaseRuntime) -> None:
        self._runtime = runtime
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
                await self._simulate(user, language, plan)
            except Exception:
                # A failure of a background task would stop the bot, and every game with it.
                log.exception("The balance of a setup for %s could not be sent", plan.pack)
            self._waiting.remove(user)

    async def _simulate(self, user: int, language: str, plan: Plan) -> None:
        runtime, transaction = self._runtime, Transaction()
        if tally := await run_trial(plan):
            text = balance_report(runtime.packs[plan.pack], language, plan, tally)
        else:
            log.warning("The simulation of a setup for %s failed or ran out of time", plan.pack)
            text = Words(language)("setup-balance-failed")
        runtime.outbox.post(transaction, "", to_chat(user), Outgoing(text), rank=Rank.REPLY)
        await runtime.db.commit(transaction)
