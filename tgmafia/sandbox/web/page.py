"""The page's routes: its files, its live view and its actions."""

import asyncio
import json
import re
from importlib import resources
from pathlib import PurePosixPath
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from tgmafia.sandbox.botapi import BotApiServer, RefusedError
from tgmafia.sandbox.botapi.messages import Json
from tgmafia.sandbox.web.actions import ACTIONS
from tgmafia.sandbox.web.form import BadInputError, Form
from tgmafia.sandbox.web.stage import Packs, Skip, Stage
from tgmafia.sandbox.web.view import view

_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?")
_CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {"Cache-Control": "no-store", "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'"}
_REDRAW_PAUSE = 0.03


def mount_page(server: BotApiServer, *, packs: Packs, skip: Skip, language: str) -> Stage:
    """Serve the page at `server.url`, and create its people and their group. Call it before the server starts."""
    stage = Stage(server, packs, skip, language)
    page = _Page(stage)
    server.app.add_routes(
        [
            web.get("/", _guarded(page.file)),
            web.get("/static/{name}", _guarded(page.file)),
            web.get("/page/texts", _guarded(page.texts)),
            web.get("/page/view", _guarded(page.stream)),
            web.get("/page/files/{id}", _guarded(page.sent_file)),
            web.post("/page/{action}", _guarded(page.act)),
        ]
    )
    server.app.on_shutdown.append(page.close)
    return stage


class _Page:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._changes = stage.server.world.changes
        self._files = {file.name: file for file in resources.files(__package__).joinpath("static").iterdir()}
        self._closed = False

    async def file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        content_type = _CONTENT_TYPES.get(PurePosixPath(name).suffix)
        if name not in self._files or content_type is None:
            return _error(404, f"there is no file {name}")
        body = self._files[name].read_bytes()
        return web.Response(body=body, content_type=content_type, charset="utf-8", headers=_HEADERS)

    async def sent_file(self, request: web.Request) -> web.Response:
        file = self._stage.server.world.files.get(request.match_info["id"])
        if file is None:
            return _error(404, "there is no such file")
        # A document is only ever saved, so that one in HTML does not open as a part of this site.
        saved = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name)}"}
        headers = _HEADERS | saved if file.kind == "document" else _HEADERS
        return web.Response(body=file.data, content_type=file.mime_type, headers=headers)

    async def texts(self, request: web.Request) -> web.Response:
        return web.json_response({language: texts.fixed() for language, texts in self._stage.catalogues.items()})

    async def stream(self, request: web.Request) -> web.StreamResponse:
        """Server-sent events, each with the person's whole view."""
        stage = self._stage
        # A tab that outlived an earlier sandbox may ask for someone who is gone.
        person = next((one for one in stage.people if str(one.id) == request.query.get("person")), stage.owner)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream", **_HEADERS})
        await response.prepare(request)
        shown: Json = {}

        def news() -> Json | None:
            current = view(stage, person)
            return current if self._closed or current != shown else None

        while not self._closed:
            shown = await self._changes.until(news)
            event = json.dumps(shown | {"now": stage.server.clock.now()})
            try:
                await response.write(f"retry: 1000\ndata: {event}\n\n".encode())
            except ConnectionError:
                break
            await asyncio.sleep(_REDRAW_PAUSE)
        return response

    async def act(self, request: web.Request) -> web.Response:
        name = request.match_info["action"]
        if name not in ACTIONS:
            return _error(404, f"there is no action {name}")
        try:
            return web.json_response(await ACTIONS[name](self._stage, Form(self._stage, await _json(request))))
        except BadInputError as error:
            return _error(400, str(error))
        except RefusedError as error:
            return _error(409, str(error))

    async def close(self, app: web.Application) -> None:
        self._closed = True
        self._changes.notify()


def _guarded(handler: Handler) -> Handler:
    """Any site that the user has open can send requests to loopback, directly or through its own DNS name."""

    async def guard(request: web.Request) -> web.StreamResponse:
        own_origin = f"http://{request.host}"
        if not _LOCAL_HOST.fullmatch(request.host) or request.headers.get("Origin", own_origin) != own_origin:
            return _error(403, "the sandbox serves only its own page, on localhost")
        return await handler(request)

    return guard


async def _json(request: web.Request) -> object:
    try:
        return await request.json()
    except ValueError:
        raise BadInputError("the body must be JSON") from None


def _error(status: int, reason: str) -> web.Response:
    return web.json_response({"error": reason}, status=status)
