"""Long polling. aiogram's own confirms updates before they are safe, and stalls on one that it cannot decode."""

import asyncio
import json
import logging
from http import HTTPStatus
from typing import Any, cast

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiohttp import ClientTimeout

from tgmafia.clock import Clock
from tgmafia.errors import StartupError
from tgmafia.hosting.timing.timers import Timers
from tgmafia.telegram.client import BAD_TOKEN, describe, retry_delay
from tgmafia.telegram.intake.duplicate_instance import DuplicateInstanceGuard
from tgmafia.telegram.intake.inbox import UPDATE_KINDS, Inbox
from tgmafia.telegram.session import form_body

_LONG_POLL = 25
_FULL_BATCH = 100

log = logging.getLogger(__name__)


class PollRefused(Exception):
    def __init__(self, reply: dict[str, Any]) -> None:
        super().__init__()
        self.code = reply.get("error_code")
        self.is_about_webhook = "webhook" in str(reply.get("description"))
        self.retry_after = (reply.get("parameters") or {}).get("retry_after")


class Poller:
    def __init__(self, bot: Bot, inbox: Inbox, timers: Timers, clock: Clock) -> None:
        self._bot, self._inbox, self._timers = bot, inbox, timers
        self._offset: int | None = None
        self._duplicate_guard = DuplicateInstanceGuard(clock)
        self.is_connected = False

    async def run(self) -> None:
        failures = 0
        while True:
            try:
                await self._poll()
                failures = 0
            except Exception as error:
                self.is_connected = False
                self._timers.hold()
                await asyncio.sleep(await self._cope_with(error, failures))
                failures += 1

    async def _poll(self) -> None:
        updates = await self._fetch(_LONG_POLL if self.is_connected else 0)
        await self._inbox.accept(updates)
        ids = [raw["update_id"] for raw in updates if isinstance(raw, dict) and isinstance(raw.get("update_id"), int)]
        # An offset is sent once: after a quiet week, ids start again from anywhere.
        self._offset = ids[-1] + 1 if ids else None
        if not self.is_connected and len(updates) < _FULL_BATCH:
            # Taps that were made in time count before any timer that fell due meanwhile.
            await self._inbox.drain(5)
            await self._timers.release()
            self.is_connected = True

    async def _fetch(self, wait: int) -> list[object]:
        session = cast(AiohttpSession, self._bot.session)
        form = {"timeout": str(wait), "allowed_updates": json.dumps(UPDATE_KINDS)}
        if self._offset is not None:
            form["offset"] = str(self._offset)
        client = await session.create_session()
        url = session.api.api_url(self._bot.token, "getUpdates")
        async with client.post(url, data=form_body(form), timeout=ClientTimeout(total=wait + 10)) as response:
            reply = json.loads(await response.read())
        if not reply.get("ok"):
            raise PollRefused(reply)
        return list(reply["result"])

    async def _cope_with(self, error: Exception, failures: int) -> float:
        """How long to wait before the next poll."""
        problem = describe(error)
        if isinstance(error, PollRefused):
            problem = f"error {error.code}"
            if error.code == HTTPStatus.UNAUTHORIZED:
                raise StartupError(BAD_TOKEN)
            if error.code == HTTPStatus.CONFLICT:
                self._duplicate_guard.note_clash()
                if error.is_about_webhook:
                    await self._remove_webhook()
                    return retry_delay(error, failures)
                problem = "another copy of this bot is running with the same token"
        if not failures:
            log.warning("Cannot get updates (%s). Games wait until they come again.", problem)
        return getattr(error, "retry_after", None) or min(retry_delay(error, failures), 5)

    async def _remove_webhook(self) -> None:
        log.info("A webhook is set, and none is configured here. Removing it.")
        try:
            await self._bot.delete_webhook()
        except Exception as error:
            log.warning("The webhook is still set: %s", describe(error))
            self._duplicate_guard.forget()
