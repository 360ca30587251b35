"""Builds a running bot from settings and a clock."""

import asyncio
import gc
import logging
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from tgmafia.clock import Clock
from tgmafia.engine import Pack
from tgmafia.errors import StartupError
from tgmafia.hosting.posts import Rank
from tgmafia.hosting.retention import keep_pruning
from tgmafia.hosting.tables import Tables
from tgmafia.hosting.timers import Timers
from tgmafia.hosting.venue import Entropy, Venue, system_entropy
from tgmafia.packs import installed_packs
from tgmafia.settings import Settings
from tgmafia.storage import Database, outbox
from tgmafia.tasks import cancel_all
from tgmafia.telegram.client import identify, make_bot
from tgmafia.telegram.features import FEATURES, FeatureBuilder
from tgmafia.telegram.intake.dispatch import Dispatch
from tgmafia.telegram.intake.inbox import Inbox
from tgmafia.telegram.intake.polling import Poller
from tgmafia.telegram.intake.webhook import Webhook
from tgmafia.telegram.listening import listening
from tgmafia.telegram.menus import publish_menus
from tgmafia.telegram.operators.monitoring import Monitor
from tgmafia.telegram.sending.courier import Courier
from tgmafia.telegram.sending.limiter import Limiter
from tgmafia.telegram.services import Services

# Seconds that a bot which is told to stop gives to the updates in hand and their replies.
GRACE = 3

log = logging.getLogger(__name__)


@dataclass
class App:
    services: Services
    inbox: Inbox
    courier: Courier
    timers: Timers
    source: Poller | Webhook
    tasks: list[asyncio.Task[None]] = field(default_factory=list)
    intake: AsyncExitStack = field(default_factory=AsyncExitStack)
    """Closing it ends the tasks, and lets no more updates in."""
    metrics_port: int | None = None

    def is_idle(self, least: Rank = Rank.MESSAGE) -> bool:
        """Whether all that has reached the bot is dealt with, and every letter of this rank or higher is out."""
        return (
            self.source.is_connected
            and not self.inbox.backlog
            and self.timers.is_idle
            and not self.courier.backlog(least)
        )

    async def run(self) -> None:
        """Wait until something that the bot cannot do without fails, and raise that."""
        # Or each full collection would walk all of aiogram's models, and hold up every tap while it did.
        gc.freeze()
        await asyncio.gather(*map(asyncio.shield, self.tasks))

    async def wind_down(self) -> None:
        """Take on nothing new, and give what is queued a moment to go out. The rest is kept for the next start."""
        await self.intake.aclose()
        self.timers.hold()
        limit = time.monotonic() + GRACE
        while (self.inbox.backlog or self.courier.backlog(Rank.MESSAGE)) and time.monotonic() < limit:  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@asynccontextmanager
async def running_bot(
    settings: Settings,
    clock: Clock,
    *,
    packs: Mapping[str, Pack[Any]] | None = None,
    entropy: Entropy = system_entropy,
    features: Sequence[FeatureBuilder] = FEATURES,
) -> AsyncIterator[App]:
    packs = installed_packs() if packs is None else packs
    if settings.default_pack not in packs:
        raise StartupError(f"TGMAFIA_DEFAULT_PACK is not installed. Choose one of: {', '.join(packs)}.")
    bot = make_bot(settings)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.session.close)
        db = await stack.enter_async_context(Database.open(settings.database))
        me = await identify(bot)
        await db.claim(me.id)

        venue = Venue(settings, clock, db, packs, entropy)
        services = Services(venue, Tables(venue), bot, me.username or "", Limiter(settings, clock))
        services.features += (build(services) for build in features)
        services.tables.observers += (observer for feature in services.features for observer in feature.observers)
        await venue.groups.load()
        await services.tables.load()
        yield await _start(services, stack)


async def _start(services: Services, stack: AsyncExitStack) -> App:
    venue, settings = services.venue, services.venue.settings
    courier = Courier(services)
    timers = Timers(services.tables, courier.has_unsent_prompts)
    courier.on_late_prompt = timers.note_late_prompt
    inbox = Inbox(services, Dispatch(services))
    url = settings.webhook_url
    source = Webhook(services, inbox, timers, url) if url else Poller(services.bot, inbox, timers, venue.clock)
    app = App(services, inbox, courier, timers, source)
    if settings.metrics_port is not None:
        monitor = listening(Monitor(app).site(), settings.metrics_host, settings.metrics_port, "metrics")
        app.metrics_port = await stack.enter_async_context(monitor)

    await venue.outbox.resume_numbering(venue.db)
    for feature in services.features:
        if feature.prepare:
            await feature.prepare()
    courier.start(await outbox.pending(venue.db))
    stack.push_async_callback(courier.stop)
    timers.start()
    stack.push_async_callback(timers.stop)
    stack.push_async_callback(inbox.stop)
    await inbox.resume()

    await stack.enter_async_context(app.intake)
    if isinstance(source, Webhook):
        await app.intake.enter_async_context(source.listening())
    jobs = [
        source.run(),
        publish_menus(services),
        keep_pruning(venue),
        *(each.background() for each in services.features if each.background),
    ]
    app.tasks += map(asyncio.ensure_future, jobs)
    app.intake.push_async_callback(cancel_all, app.tasks)
    log.info("@%s is running. Open games: %d", services.username, len(list(services.tables)))
    return app
