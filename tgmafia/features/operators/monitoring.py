"""`/healthz` and `/metrics`. Neither names a game, a group or a user."""

from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector

from tgmafia.features.operators.counts import count_games
from tgmafia.storage import StorageError, vitals
from tgmafia.telegram.intake.inbox import Inbox
from tgmafia.telegram.intake.polling import Poller
from tgmafia.telegram.intake.webhook import Webhook
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.sender import Sender


class Monitor(Collector):
    """Reads its figures from the bot when asked, so that a tap pays nothing for them."""

    def __init__(self, runtime: Runtime, inbox: Inbox, sender: Sender, source: Poller | Webhook) -> None:
        self._runtime, self._inbox, self._sender, self._source = runtime, inbox, sender, source
        self._database_bytes = 0
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)

    def site(self) -> web.Application:
        site = web.Application()
        site.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._metrics)])
        return site

    def collect(self) -> Iterator[Metric]:
        counts = count_games(self._runtime.tables)._asdict()
        yield GaugeMetricFamily("tgmafia_players", "Seats that people hold in open games", counts.pop("players"))
        games = GaugeMetricFamily("tgmafia_games", "Open games", labels=["state"])
        for state, number in counts.items():
            games.add_metric([state], number)
        yield games
        yield GaugeMetricFamily("tgmafia_connected", "Whether updates get through", self._source.is_connected)
        yield CounterMetricFamily("tgmafia_updates", "Updates handled", self._inbox.handled)
        yield GaugeMetricFamily("tgmafia_inbox_backlog", "Updates that wait to be handled", self._inbox.backlog)
        attempts = CounterMetricFamily("tgmafia_letters", "Attempts to send or edit a message", labels=["outcome"])
        for outcome, number in {
            "delivered": 0,
            "retried": 0,
            "refused": 0,
            "dropped": 0,
            **self._sender.outcomes,
        }.items():
            attempts.add_metric([outcome], number)
        yield attempts
        yield GaugeMetricFamily("tgmafia_outbox_backlog", "Messages that wait to be sent", self._sender.backlog())
        yield GaugeMetricFamily("tgmafia_database_bytes", "The size of the database", self._database_bytes)

    async def _health(self, _: web.Request) -> web.Response:
        if not await self._measure_database():
            raise web.HTTPServiceUnavailable(text="the database cannot be read\n")
        if not self._source.is_connected:
            raise web.HTTPServiceUnavailable(text="updates do not get through\n")
        return web.Response(text="ok\n")

    async def _metrics(self, request: web.Request) -> web.Response:
        await self._measure_database()
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(self._registry), headers={"Content-Type": content_type})

    async def _measure_database(self) -> bool:
        try:
            self._database_bytes = await vitals.size_in_bytes(self._runtime.db)
        except StorageError:
            return False
        return True
