"""The real bot and the local Bot API server on one simulated clock, with Telegram's limits on."""

import asyncio
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar
from unittest.mock import patch

from PIL import Image

from tests.faults.machine import Machine
from tests.faults.timeline import simulated_time
from tgmafia.app import FEATURES, App, running_bot
from tgmafia.clock import Clock
from tgmafia.features import capacity
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.tables.change import Change
from tgmafia.sandbox.botapi import BotApiServer, Limits
from tgmafia.settings import Settings
from tgmafia.telegram.feature import Feature
from tgmafia.texts import Narrator, plain

LATENCY = 0.06

T = TypeVar("T")


class Opening(NamedTuple):
    """A phase began, whether or not anyone has been told."""

    at: float
    title: str
    round: int
    prompted: list[int]
    """The people whose panels have a move or news."""


@dataclass
class Evening:
    server: BotApiServer
    dice: random.Random
    tasks: asyncio.TaskGroup
    app: App = field(init=False)
    openings: dict[int, list[Opening]] = field(default_factory=lambda: defaultdict(list))
    """By group."""
    _started: list[asyncio.Task[None]] = field(default_factory=list)

    @property
    def now(self) -> float:
        return self.server.clock.now()

    def start(self, activity: Coroutine[Any, Any, None]) -> None:
        """It goes on until the evening ends."""
        self._started.append(self.tasks.create_task(activity))

    def end(self) -> None:
        for task in self._started:
            task.cancel()

    async def note_opening(self, change: Change) -> None:
        table = change.table
        if table.is_running and (change.began_game or table.turn != change.before.turn):
            title = Narrator(change.pack, table.language, table.names).phase(change.game.phase, change.game.round)
            prompted = [table.humans[seat] for (seat, _), (rank, _) in change.panels.items() if rank is Rank.PROMPT]
            self.openings[table.group].append(Opening(change.now, plain(title), change.game.round, prompted))


def simulate(play: Callable[[Evening], Awaitable[T]], *, seed: int = 0, rate: int = 30, admit_all: bool = False) -> T:
    """`rate` is the token's messages a second. Pictures are sent but not painted, and the disk is not synced."""
    with (
        simulated_time() as runner,
        TemporaryDirectory(prefix="tgmafia-evening-") as folder,
        patch.multiple("tgmafia.pictures.studio", draw_card=_blank, draw_result=_blank),
        Machine(Clock(), None, random.Random(seed)).disk(),
    ):
        return runner.run(_run(play, Path(folder, "bot.db"), seed, rate, admit_all))


async def _run(play: Callable[[Evening], Awaitable[T]], database: Path, seed: int, rate: int, admit_all: bool) -> T:
    clock, secrets = Clock(), random.Random(f"secrets {seed}")
    async with BotApiServer(clock, limits=Limits(global_per_second=rate)) as server, asyncio.TaskGroup() as tasks:
        server.latency.default = LATENCY
        evening = Evening(server, random.Random(seed), tasks)
        settings = {"bot_token": server.token, "api_url": server.url, "database": database, "rate_global": rate}
        features = [build for build in FEATURES if not (admit_all and build is capacity.feature)]
        async with running_bot(
            Settings.model_validate(settings),
            clock,
            entropy=lambda: f"{secrets.getrandbits(128):032x}",
            features=[*features, lambda _: Feature(observers=[evening.note_opening])],
        ) as evening.app:
            evening.start(evening.app.run())
            await asyncio.sleep(5)
            try:
                return await play(evening)
            finally:
                evening.end()


def _blank(_: object) -> bytes:
    file = BytesIO()
    Image.new("L", (8, 8)).save(file, "JPEG")
    return file.getvalue()
