"""Updates by webhook. aiogram's own handler confirms an update before it is safe, and may take one from anybody."""

import json
import logging
import secrets
from contextlib import AbstractAsyncContextManager
from itertools import count

from aiogram.exceptions import TelegramBadRequest, TelegramUnauthorizedError
from aiohttp import web

from tgmafia.errors import StartupError
from tgmafia.hosting.timing.timers import Timers
from tgmafia.storage import StorageError
from tgmafia.telegram.client import BAD_TOKEN, describe
from tgmafia.telegram.intake.duplicate_instance import DuplicateInstanceGuard
from tgmafia.telegram.intake.inbox import UPDATE_KINDS, Inbox
from tgmafia.telegram.listening import listening
from tgmafia.telegram.runtime import Runtime

MAX_BODY_BYTES = 1 << 20
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

# Seconds between two questions to Telegram about the webhook. After start-up they grow from the one to the other.
_SOONEST_CHECK, _LATEST_CHECK = 0.1, 5
# Seconds for which updates may wait at Telegram, with none arriving, before the games wait too.
_STALL = 4

log = logging.getLogger(__name__)


class Webhook:
    def __init__(self, runtime: Runtime, inbox: Inbox, timers: Timers, url: str) -> None:
        self._bot, self._inbox, self._timers, self._url = runtime.bot, inbox, timers, url
        self._settings, self._clock = runtime.settings, runtime.clock
        chosen = self._settings.webhook_secret
        self._secret = chosen.get_secret_value() if chosen else secrets.token_urlsafe(32)
        self._duplicate_guard = DuplicateInstanceGuard(self._clock)
        self._is_registered = self._has_warned = False
        self._received = 0
        self._caught_up_at: int | None = None
        """What `_received` will be once the backlog is in."""
        self._waiting_since: float | None = None
        self.is_connected = False

    def listening(self) -> AbstractAsyncContextManager[int]:
        app = web.Application(client_max_size=MAX_BODY_BYTES)
        # Any path will do, since a proxy in front may rewrite it, and the secret is the proof.
        app.router.add_post("/{path:.*}", self._receive)
        return listening(app, self._settings.webhook_host, self._settings.webhook_port, "webhook")

    async def run(self) -> None:
        """Silence does not tell whether updates get through, so Telegram is asked again and again."""
        for checks in count():
            wait = min(_SOONEST_CHECK * 2 ** min(checks, 8), _LATEST_CHECK)
            try:
                await self._check()
            except StartupError:
                raise
            except TelegramUnauthorizedError as error:
                raise StartupError(BAD_TOKEN) from error
            except Exception as error:
                self._duplicate_guard.forget()
                self._lose_touch(describe(error))
                wait = getattr(error, "retry_after", wait)
            await self._clock.sleep(wait)

    async def _receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not secrets.compare_digest(offered, self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError, ConnectionError):
            raise web.HTTPBadRequest from None
        try:
            await self._inbox.accept([update])
        except StorageError as error:
            self._lose_touch(str(error))
            raise web.HTTPServiceUnavailable from None
        self._received += 1
        self._waiting_since = None
        return web.Response()

    async def _check(self) -> None:
        received = self._received
        info = await self._bot.get_webhook_info()
        if info.url != self._url and (info.url or self._is_registered):
            self._duplicate_guard.note_clash()
        if info.url != self._url and self._is_registered:
            self._lose_touch("another copy of this bot has taken them")
        if info.url != self._url or not self._is_registered:
            await self._register()
        elif self._has_stalled(info.pending_update_count):
            self._lose_touch(info.last_error_message or "they wait at Telegram")
        if self.is_connected:
            return
        if self._caught_up_at is None:
            # A busy bot may never be seen with nothing pending, so only what waits now is waited for.
            self._caught_up_at = received + info.pending_update_count
        if not info.pending_update_count or self._received >= self._caught_up_at:
            # Taps that were made in time count before any timer that fell due meanwhile.
            await self._inbox.drain(5)
            await self._timers.release()
            self.is_connected, self._has_warned = True, False

    async def _register(self) -> None:
        try:
            await self._bot.set_webhook(self._url, allowed_updates=list(UPDATE_KINDS), secret_token=self._secret)
        except TelegramBadRequest as error:
            if self._is_registered:
                raise
            raise StartupError(f"Telegram does not accept TGMAFIA_WEBHOOK_URL ({describe(error)}).") from error
        self._is_registered = True

    def _has_stalled(self, pending: int) -> bool:
        now = self._clock.now()
        self._waiting_since = (self._waiting_since or now) if pending else None
        return now - (self._waiting_since or now) > _STALL

    def _lose_touch(self, problem: str) -> None:
        if not self._has_warned:
            log.warning("Cannot get updates (%s). Games wait until they come again.", problem)
        self.is_connected, self._has_warned, self._caught_up_at = False, True, None
        self._timers.hold()
