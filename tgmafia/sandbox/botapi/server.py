"""The HTTP side: one bot's Bot API on loopback."""

import asyncio
import inspect
from collections.abc import Callable
from http import HTTPStatus
from typing import Self, TypeVar

from aiohttp import web

from tgmafia.clock import Clock
from tgmafia.sandbox.botapi.calls import Call, decode_form
from tgmafia.sandbox.botapi.chats import User
from tgmafia.sandbox.botapi.errors import ApiError, bad_request, too_many_requests
from tgmafia.sandbox.botapi.faults import Fault, Faults
from tgmafia.sandbox.botapi.latency import Latency
from tgmafia.sandbox.botapi.limits import Limits
from tgmafia.sandbox.botapi.messages import Json
from tgmafia.sandbox.botapi.methods import METHODS
from tgmafia.sandbox.botapi.people import Person
from tgmafia.sandbox.botapi.transcript import transcript
from tgmafia.sandbox.botapi.versions import LATEST, OLDEST, Version, has_method, understood, without_newer
from tgmafia.sandbox.botapi.world import World

T = TypeVar("T")

DEFAULT_TOKEN = "4200000001:sandbox-token-that-opens-nothing-real"
HOST = "127.0.0.1"
MAX_UPLOAD_BYTES = 50 * 2**20

_METHOD_NAMES = {name.lower(): name for name in METHODS}
_PROXY_PAGE = "<html><body><h1>502 Bad Gateway</h1></body></html>"


class BotApiServer:
    """Telegram for one bot. Use it as `async with`, or call `start` and `stop`."""

    def __init__(
        self,
        clock: Clock,
        *,
        port: int = 0,
        limits: Limits | None = None,
        token: str = DEFAULT_TOKEN,
        bot_name: str = "Mafia Bot",
        bot_username: str = "mafia_sandbox_bot",
        privacy_mode: bool = True,
        version: Version = LATEST,
    ) -> None:
        self.clock = clock
        self.port = port
        self.token = token
        self.bot = User(int(token.partition(":")[0]), bot_name, bot_username, is_bot=True)
        self.world = World(clock, self.bot, limits or Limits(), privacy_mode=privacy_mode)
        self.updates = self.world.updates
        self.calls = self.world.calls
        self.ephemeral = self.world.ephemeral
        self.faults = Faults()
        self.latency = Latency()
        self.set_version(version)
        self._slow_calls: set[asyncio.Task[web.Response]] = set()
        self.app = web.Application(client_max_size=MAX_UPLOAD_BYTES)
        self.app.router.add_route("*", "/bot{token}/{method}", self._serve)
        self.app.router.add_get("/file/bot{token}/{folder}/{id}", self._serve_file)
        # With cancellation, the long poll of a bot that was killed ends with its connection.
        self._runner = web.AppRunner(self.app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def people(self) -> list[Person]:
        return [user for user in self.world.users.values() if isinstance(user, Person)]

    async def start(self) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self.port).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        self.clock.watch(self.world.changes.notify)

    async def stop(self) -> None:
        self.clock.unwatch(self.world.changes.notify)
        self.updates.close()
        await self.updates.set_webhook(None)
        await self._runner.cleanup()
        for task in self._slow_calls:
            task.cancel()
        await asyncio.gather(*self._slow_calls, return_exceptions=True)

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    def add_person(self, name: str, *, username: str | None = None, language_code: str | None = "en") -> Person:
        return Person(self.world, name, username, language_code)

    def set_limits(self, limits: Limits) -> None:
        self.world.flood.limits = limits

    def set_version(self, version: Version) -> None:
        if not OLDEST <= version <= LATEST:
            raise ValueError(f"the sandbox models Bot API {OLDEST} to {LATEST}")
        self.world.version = version

    def calls_to(self, method: str) -> list[Call]:
        return [call for call in self.calls if call.method == method]

    async def until(self, condition: Callable[[], T | None], *, within: float | None = None) -> T:
        """The first true value of `condition`, tried after each change; else a `TimeoutError` with the transcript."""
        return await self.world.until(condition, within)

    def transcript(self) -> str:
        return transcript(self.world.chats.values(), self.calls)

    async def _serve(self, request: web.Request) -> web.Response:
        name = request.match_info["method"]
        call = Call(_METHOD_NAMES.get(name.lower(), name), {}, self.clock.now())
        self.calls.append(call)
        try:
            call.params = await _parameters(request)
            if request.match_info["token"] != self.token:
                raise ApiError(401, "Unauthorized")
        except ApiError as error:
            return self._end(call, _refusal(call, error))
        delay = self.latency.of(call)
        if call.method == "getUpdates":
            response = await self._answer(call)
            if delay:
                await self.clock.sleep(delay)
        elif delay:
            # Telegram finishes a call that it has received, even if the bot has stopped waiting.
            task = asyncio.create_task(self._answer(call, delay))
            self._slow_calls.add(task)
            task.add_done_callback(self._slow_calls.discard)
            response = await asyncio.shield(task)
        else:
            response = await self._answer(call)
        if call.fault == "lost_reply" and request.transport:
            request.transport.abort()
        return response

    async def _serve_file(self, request: web.Request) -> web.Response:
        file = self.world.files.get(request.match_info["id"])
        if file is None or request.match_info["token"] != self.token:
            return web.json_response(ApiError(404, "Not Found").body(), status=404)
        return web.Response(body=file.data, content_type="application/octet-stream")

    async def _answer(self, call: Call, delay: float = 0.0) -> web.Response:
        if delay:
            await self.clock.sleep(call.at + delay - self.clock.now())
        try:
            return self._end(call, await self._perform(call))
        except ApiError as error:
            return self._end(call, _refusal(call, error))

    def _end(self, call: Call, response: web.Response) -> web.Response:
        call.status, call.ended = response.status, self.clock.now()
        self.world.changes.notify()
        return response

    async def _perform(self, call: Call) -> web.Response:
        version, now = self.world.version, self.clock.now()
        if call.method not in METHODS or not has_method(version, call.method):
            raise ApiError(404, "Not Found")
        if fault := self.faults.take(call, now):
            call.fault = fault.kind
            if fault.kind != "lost_reply":
                return _spoil(call, fault, now)
        result = METHODS[call.method](self.world, understood(version, call))
        call.result = without_newer(version, await result if inspect.isawaitable(result) else result)
        return web.json_response({"ok": True, "result": call.result})


def _refusal(call: Call, error: ApiError) -> web.Response:
    call.error = error.description
    return web.json_response(error.body(), status=error.status)


def _spoil(call: Call, fault: Fault, now: float) -> web.Response:
    if fault.kind in ("flood", "flood_wait"):
        raise too_many_requests(fault.seconds_left(now))
    if fault.kind == "server_error":
        raise ApiError(fault.status, HTTPStatus(fault.status).phrase)
    call.error = "a reply that is not JSON"
    return web.Response(status=fault.status, text=_PROXY_PAGE, content_type="text/html")


async def _parameters(request: web.Request) -> Json:
    query = decode_form(request.query)
    if request.content_type != "application/json":
        return query | decode_form(await request.post())
    try:
        return query | dict(await request.json())
    except (TypeError, ValueError):
        raise bad_request("can't parse JSON object") from None
