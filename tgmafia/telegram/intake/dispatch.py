"""Decodes one update, routes it, commits what came of it, and only then answers the tap."""

import logging

from aiogram import Dispatcher
from aiogram.types import Update

from tgmafia.engine import Refusal
from tgmafia.hosting.denied import Denied
from tgmafia.storage import StorageError, Work
from tgmafia.telegram.client import describe, is_passing
from tgmafia.telegram.intake.inbox import log_fault
from tgmafia.telegram.services import RawUpdate, Services
from tgmafia.telegram.visit import Visit

MAX_TOAST_LENGTH = 200

log = logging.getLogger(__name__)


class Dispatch:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._dispatcher = Dispatcher(disable_fsm=True)
        self._dispatcher.include_routers(*(router for feature in services.features for router in feature.routers))

    async def __call__(self, raw: RawUpdate, work: Work) -> None:
        bot = self._services.bot
        update = Update.model_validate(raw, context={"bot": bot})
        visit = await Visit.begin(self._services, update, work)
        statements, kept = work.statements, (len(work.statements), len(work.callbacks))
        try:
            if await self._is_let_in(visit):
                await self._dispatcher.propagate_event(update.event_type, update.event, bot=bot, visit=visit)
        except Exception as error:
            refusal = error if isinstance(error, Denied | Refusal) else _apology(visit, error)
            if refusal is None:
                raise
            # A request that is refused changes nothing. After a commit, all that is left in `work` is the request's.
            kept = kept if work.statements is statements else (0, 0)
            del work.statements[kept[0] :], work.callbacks[kept[1] :]
            visit.refuse(refusal)
        await self._services.venue.db.commit(work)
        if update.callback_query:
            await self._answer(update.callback_query.id, visit)

    async def _is_let_in(self, visit: Visit) -> bool:
        for feature in self._services.features:
            if feature.gate and not await feature.gate(visit):
                return False
        return True

    async def _answer(self, query_id: str, visit: Visit) -> None:
        text = visit.toast_text
        while len(text.encode("utf-16-le")) > 2 * MAX_TOAST_LENGTH:
            text = text[:-2] + "…"
        try:
            await self._services.bot.answer_callback_query(query_id, text or None, visit.toast_is_alert or None)
        except Exception as error:
            # The move stands, and the panel shows it.
            log.info("A tap was left unanswered: %s", describe(error))


def _apology(visit: Visit, error: Exception) -> Denied | None:
    """None if the update will be tried again, or if nobody waits for an answer to it."""
    is_awaited = visit.update.callback_query or visit.is_private or visit.is_command
    if not is_awaited or isinstance(error, StorageError) or is_passing(error):
        return None
    log_fault(visit.update.update_id, error)
    return Denied("denied-mishap")
