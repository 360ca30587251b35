"""Decodes one update, routes it, commits what came of it, and only then answers the tap."""

import logging
from collections.abc import Sequence

from aiogram.types import Update

from tgmafia.engine import Refusal
from tgmafia.hosting.denied import Denied
from tgmafia.storage import StorageError, Transaction
from tgmafia.telegram.client import describe, is_transient
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.intake.inbox import log_fault
from tgmafia.telegram.intake.routing import Routes
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import RawUpdate, Runtime

MAX_TOAST_LENGTH = 200

log = logging.getLogger(__name__)


class Dispatch:
    def __init__(self, runtime: Runtime, features: Sequence[Feature]) -> None:
        self._runtime = runtime
        self._gates = [feature.gate for feature in features if feature.gate]
        self._routes = Routes(router for feature in features for router in feature.routers)

    async def __call__(self, raw: RawUpdate, transaction: Transaction) -> None:
        bot = self._runtime.bot
        update = Update.model_validate(raw, context={"bot": bot})
        request = await Request.begin(self._runtime, update, transaction)
        try:
            # A request that is refused changes nothing.
            with transaction.savepoint():
                if await self._is_let_in(request):
                    await self._routes.handle(update, bot=bot, request=request)
        except Exception as error:
            refusal = error if isinstance(error, Denied | Refusal) else _apology(request, error)
            if refusal is None:
                raise
            request.refuse(refusal)
        await self._runtime.db.commit(transaction)
        if update.callback_query:
            await self._answer(update.callback_query.id, request)

    async def _is_let_in(self, request: Request) -> bool:
        for gate in self._gates:
            if not await gate(request):
                return False
        return True

    async def _answer(self, query_id: str, request: Request) -> None:
        text = request.toast_text
        while len(text.encode("utf-16-le")) > 2 * MAX_TOAST_LENGTH:
            text = text[:-2] + "…"
        try:
            await self._runtime.bot.answer_callback_query(query_id, text or None, request.toast_is_alert or None)
        except Exception as error:
            # The move stands, and the panel shows it.
            log.info("A tap was left unanswered: %s", describe(error))


def _apology(request: Request, error: Exception) -> Denied | None:
    """None if the update will be tried again, or if nobody waits for an answer to it."""
    is_awaited = request.update.callback_query or request.is_private or request.is_command
    if not is_awaited or isinstance(error, StorageError) or is_transient(error):
        return None
    log_fault(request.update.update_id, error)
    return Denied("denied-mishap")
