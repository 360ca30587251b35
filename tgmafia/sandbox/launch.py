"""The real bot, the local Bot API server and its page, in one process."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tgmafia.app import FEATURES, App, FeatureBuilder, running_bot
from tgmafia.clock import Clock
from tgmafia.engine import Pack
from tgmafia.features import rooms, schedule
from tgmafia.hosting.chats.groups import GroupSettings
from tgmafia.hosting.play.solo import move_on
from tgmafia.hosting.table import Alarm
from tgmafia.hosting.timing.thinking import Thinking
from tgmafia.packs import installed_packs
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer
from tgmafia.sandbox.creator import SandboxCreator
from tgmafia.sandbox.web import PackOffer, mount_page
from tgmafia.settings import Settings
from tgmafia.storage import Transaction, groups
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, use_languages

# Skipping ahead packs a game's messages into seconds, so the sandbox lifts the limits on them.
UNLIMITED = {"rate_global": 100_000, "rate_group": 1_000_000, "rate_private": 100_000}
_SEATS_FOR_A_NEWCOMER = 8


@dataclass
class Sandbox:
    server: BotApiServer
    app: App

    @property
    def url(self) -> str:
        return self.server.url


@asynccontextmanager
async def running_sandbox(own: Settings, port: int = 0) -> AsyncIterator[Sandbox]:
    """Of the operator's settings it takes only the languages, the default pack and the time scale."""
    if own.languages_folder:
        use_languages(own.languages_folder)
    clock, packs = Clock(), installed_packs()
    server = BotApiServer(clock, port=port, limits=NO_LIMITS)

    def offers(language: str) -> list[PackOffer]:
        default_first = sorted(packs.values(), key=lambda pack: pack.id != own.default_pack)
        return [_offer(pack, language) for pack in default_first]

    async def skip() -> None:
        await skip_to_deadline(server, app)

    mount_page(server, packs=offers, skip=skip, language=own.language)
    with TemporaryDirectory(prefix="tgmafia-sandbox-") as folder:
        async with server:
            settings = Settings.model_validate(
                {"bot_token": server.token, "api_url": server.url, "database": Path(folder, "sandbox.db")}
                | own.model_dump(include={"languages_folder", "language", "time_scale", "default_pack"})
                | UNLIMITED
                | {"account_daily_rooms": 1000, "keep_backups": 0}
            )
            async with running_bot(settings, clock, packs=packs, features=_features(server)) as app:
                yield Sandbox(server, app)


def _features(server: BotApiServer) -> list[FeatureBuilder]:
    with_groups = partial(rooms.feature, creator=SandboxCreator(server), showcase=True)
    features = [with_groups if build is rooms.feature else build for build in FEATURES]
    return [*features, lambda _: Feature(gate=_count_practice)]


async def _count_practice(request: Request) -> bool:
    """Nearly every game here has computer players, so a new group starts with such games counting."""
    runtime, transaction = request.runtime, Transaction()
    if request.chat and not request.is_private and not await groups.settings_of(runtime.db, request.group):
        runtime.groups.save(transaction, request.group, GroupSettings(practice_counts=True))
        await runtime.db.commit(transaction)
    return True


def _offer(pack: Pack[Any], language: str) -> PackOffer:
    """A small table, or the full one where the rules are written for a large cast."""
    words, sizes = Words(language, pack), pack.table_sizes
    seats = _SEATS_FOR_A_NEWCOMER if _SEATS_FOR_A_NEWCOMER in sizes else sizes[-1]
    return PackOffer(pack.id, words.plain("pack"), words.plain("pack.blurb"), seats)


async def settle(server: BotApiServer, app: App, within: float = 10) -> None:
    """Wait until the bot has dealt with all that has happened, and has sent all but its decoration."""
    try:
        async with asyncio.timeout(within):
            calm = 0
            # Twice running, since an update is in nobody's hands for a moment as it crosses the wire.
            while calm < 2:
                await asyncio.sleep(0.001)
                calm = calm + 1 if app.is_idle() and not server.updates.pending else 0
    except TimeoutError:
        raise TimeoutError(f"the bot is still busy after {within} s") from None


async def skip_to_deadline(server: BotApiServer, app: App) -> None:
    """Move the clock from alarm to alarm, until the nearest lobby or phase has closed.

    With no such deadline, it moves to the next step of a planned game.
    """
    await settle(server, app)
    tables, clock = app.runtime.tables, app.runtime.clock
    ticking = [table for table in tables if not table.paused and Alarm.DEADLINE in table.alarms]
    if not ticking:
        # A solo game has no deadline, and waits for its player's word.
        if alone := next((table for table in tables if table.is_solo and not table.paused), None):
            async with tables.change(alone.id) as change:
                await move_on(change)
        elif planned := await schedule.first_due_at(app.runtime.db, after=0):
            clock.advance(planned - clock.now())
        await settle(server, app)
        return
    first = min(ticking, key=lambda table: table.alarms[Alarm.DEADLINE])
    while (table := tables.get(first.id)) and table.turn == first.turn and not table.paused:
        due = max(table.attachment(Thinking).due.values(), default=min(table.alarms.values()))
        clock.advance(due - clock.now())
        await settle(server, app)
