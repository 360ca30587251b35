"""Builds a running bot from settings and a clock, and lists its features."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from tgmafia.clock import Clock
from tgmafia.engine import Pack
from tgmafia.errors import StartupError
from tgmafia.features import (
    achievements,
    atmosphere,
    backups,
    capacity,
    card_pictures,
    fallback,
    forget,
    game,
    guide,
    host_tools,
    membership,
    moderation,
    money,
    next_game,
    operators,
    postgame,
    profile,
    retention,
    rooms,
    schedule,
    seasons,
    selftest,
    settings,
    setups,
    silence,
    solo,
    stalled,
    stats,
    substitutes,
    talk,
    themes,
    tournament,
    typed_orders,
)
from tgmafia.garbage_collection import make_collections_short
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.play.alarms import ring
from tgmafia.hosting.runtime import Entropy, system_entropy
from tgmafia.hosting.timing.timers import Timers
from tgmafia.packs import installed_packs
from tgmafia.settings import Settings
from tgmafia.storage import Database, outbox
from tgmafia.tasks import cancel_all
from tgmafia.telegram.client import identify, make_bot
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.intake.dispatch import Dispatch
from tgmafia.telegram.intake.inbox import Inbox
from tgmafia.telegram.intake.polling import Poller
from tgmafia.telegram.menus import publish_menus
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.sender import Sender
from tgmafia.texts import use_languages

if TYPE_CHECKING:
    from tgmafia.telegram.intake.webhook import Webhook

FeatureBuilder = Callable[[Runtime], Feature]

# An update passes their gates in this order, and goes to the first router that takes it.
FEATURES: tuple[FeatureBuilder, ...] = (
    silence.feature,
    moderation.feature,
    membership.feature,
    capacity.feature,
    # Before the two that take /stopgame, which it holds back for an entrant.
    tournament.feature,
    stalled.feature,
    game.feature,
    host_tools.feature,
    substitutes.feature,
    next_game.feature,
    schedule.feature,
    settings.feature,
    themes.feature,
    setups.feature,
    money.feature,
    profile.feature,
    achievements.feature,
    stats.feature,
    seasons.feature,
    forget.feature,
    card_pictures.feature,
    atmosphere.feature,
    postgame.feature,
    operators.feature,
    selftest.feature,
    retention.feature,
    backups.feature,
    typed_orders.feature,
    talk.feature,
    solo.feature,
    rooms.feature,
    guide.feature,
    fallback.feature,
)

# Seconds that a bot which is told to stop gives to the updates in hand and their replies.
GRACE = 3
_UNHURRIED = (Rank.REFRESH, Rank.ATMOSPHERE)

log = logging.getLogger(__name__)


@dataclass
class App:
    runtime: Runtime
    inbox: Inbox
    sender: Sender
    timers: Timers
    source: "Poller | Webhook"
    features: Sequence[Feature] = ()
    tasks: list[asyncio.Task[None]] = field(default_factory=list)
    intake: AsyncExitStack = field(default_factory=AsyncExitStack)
    """Closing it ends the tasks, and lets no more updates in."""
    metrics_port: int | None = None

    def is_idle(self) -> bool:
        """Whether all that has reached the bot is dealt with, and all is sent but refreshes and atmosphere."""
        return (
            self.source.is_connected
            and not self.inbox.backlog
            and self.timers.is_idle
            and all(feature.is_idle() for feature in self.features)
            and not self.sender.backlog(but=_UNHURRIED)
        )

    async def run(self) -> None:
        """Wait until something that the bot cannot do without fails, and raise that."""
        make_collections_short()
        await asyncio.gather(*map(asyncio.shield, self.tasks))

    async def wind_down(self) -> None:
        """Take on nothing new, and give what is queued a moment to go out. The rest is kept for the next start."""
        await self.intake.aclose()
        self.timers.hold()
        limit = time.monotonic() + GRACE
        while (self.inbox.backlog or self.sender.backlog(but=_UNHURRIED)) and time.monotonic() < limit:  # noqa: ASYNC110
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
    if settings.languages_folder:
        use_languages(settings.languages_folder)
    packs = installed_packs() if packs is None else packs
    if settings.default_pack not in packs:
        raise StartupError(f"TGMAFIA_DEFAULT_PACK is not installed. Choose one of: {', '.join(packs)}.")
    bot = make_bot(settings)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.session.close)
        before_upgrade = partial(backups.back_up_before_upgrade, settings, clock)
        db = await stack.enter_async_context(Database.open(settings.database, before_upgrade))
        me = await identify(bot)
        await db.claim(me.id)

        runtime = Runtime(
            settings=settings, clock=clock, db=db, packs=packs, entropy=entropy, bot=bot, username=me.username or ""
        )
        built = plug_in(runtime, features)
        await runtime.groups.load()
        await runtime.tables.load()
        yield await _start(runtime, built, stack)


def plug_in(runtime: Runtime, builders: Sequence[FeatureBuilder]) -> list[Feature]:
    features = [build(runtime) for build in builders]
    for feature in features:
        runtime.tables.observers += feature.observers
        runtime.commands |= feature.listings()
        runtime.command_names |= feature.command_names()
        runtime.erasers += [feature.forget] if feature.forget else []
    return features


async def _start(runtime: Runtime, features: list[Feature], stack: AsyncExitStack) -> App:
    sender = Sender(runtime, features)
    timers = Timers(runtime.tables, ring, sender.has_unsent_prompts)
    sender.on_late_prompt = timers.note_late_prompt
    inbox = Inbox(runtime, features, Dispatch(runtime, features))
    app = App(runtime, inbox, sender, timers, _source(runtime, inbox, timers), features)
    if runtime.settings.metrics_port is not None:
        app.metrics_port = await stack.enter_async_context(_monitor(app, runtime.settings.metrics_port))

    await runtime.outbox.resume_numbering(runtime.db)
    for feature in features:
        if feature.prepare:
            await feature.prepare()
    # What a game without its pack has yet to send waits with it.
    sender.start([row for row in await outbox.pending(runtime.db) if row.game not in runtime.tables.unloaded])
    stack.push_async_callback(sender.stop)
    timers.start()
    stack.push_async_callback(timers.stop)
    stack.push_async_callback(inbox.stop)
    await inbox.resume()

    await stack.enter_async_context(app.intake)
    if not isinstance(app.source, Poller):
        await app.intake.enter_async_context(app.source.listening())
    loops = [app.source.run(), publish_menus(runtime), *(each.background() for each in features if each.background)]
    app.tasks += map(asyncio.ensure_future, [runtime.db.watch(), *loops])
    app.intake.push_async_callback(cancel_all, app.tasks)
    log.info("@%s is running. Open games: %d", runtime.username, len(list(runtime.tables)))
    return app


def _source(runtime: Runtime, inbox: Inbox, timers: Timers) -> "Poller | Webhook":
    if not runtime.settings.webhook_url:
        return Poller(runtime.bot, inbox, timers, runtime.clock)
    # Imported late, as is the monitor: most bots open no port, and need no web server in memory.
    from tgmafia.telegram.intake.webhook import Webhook

    return Webhook(runtime, inbox, timers, runtime.settings.webhook_url)


def _monitor(app: App, port: int) -> AbstractAsyncContextManager[int]:
    from tgmafia.features.operators.monitoring import Monitor
    from tgmafia.telegram.listening import listening

    site = Monitor(app.runtime, app.inbox, app.sender, app.source).site()
    return listening(site, app.runtime.settings.metrics_host, port, "metrics")
