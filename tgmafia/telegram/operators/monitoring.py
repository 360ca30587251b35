"""`/healthz` and `/metrics`. Neither names a game, a group or a user."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector

from tgmafia.storage import StorageError, vitals
from tgmafia.telegram.operators.census import take_census

if TYPE_CHECKING:
    from tgmafia.telegram.app import App


class Monitor(Collector):
    """Reads its figures from the bot when asked, so that a tap pays nothing for them."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._database_bytes = 0
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)

    def site(self) -> web.Application:
        site = web.Application()
        site.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._metrics)])
        return site

    def collect(self) -> Iterator[Metric]:
        app = self._app
        census = take_census(app.services.tables)._asdict()
        yield GaugeMetricFamily("tgmafia_players", "Seats that people hold in open games", census.pop("players"))
        games = GaugeMetricFamily("tgmafia_games", "Open games", labels=["state"])
        for state, number in census.items():
            games.add_metric([state], number)
        yield games
        yield GaugeMetricFamily("tgmafia_connected", "Whether updates get through", app.source.is_connected)
        yield CounterMetricFamily("tgmafia_updates", "Updates handled", app.inbox.handled)
        yield GaugeMetricFamily("tgmafia_inbox_backlog", "Updates that wait to be handled", app.inbox.backlog)
        letters = CounterMetricFamily("tgmafia_letters", "Attempts to send or edit a message", labels=["outcome"])
        for outcome, number in {"delivered": 0, "retried": 0, "refused": 0, **app.courier.outcomes}.items():
            letters.add_metric([outcome], number)
        yield letters
        yield GaugeMetricFamily("tgmafia_outbox_backlog", "Messages that wait to be sent", app.courier.backlog())
        yield GaugeMetricFamily("tgmafia_database_bytes", "The size of the database", self._database_bytes)

    async def _health(self, _: web.Request) -> web.Response:
        if not await self._measure_database():
            raise web.HTTPServiceUnavailable(text="the database cannot be read\n")
        if not self._app.source.is_connected:
            raise web.HTTPServiceUnavailable(text="updates do not get through\n")
        return web.Response(text="ok\n")

    async def _metrics(self, request: web.Request) -> web.Response:
        await self._measure_database()
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(self._registry), headers={"Content-Type": content_type})

    async def _measure_database(self) -> bool:
        try:
            self._database_bytes = await vitals.size_in_bytes(self._app.services.venue.db)
        except StorageError:
            return False
        return True
