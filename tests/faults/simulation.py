"""One run: a bot, a town and a storm; then calm, and the verdict."""

import asyncio
import logging
import socket
import traceback
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.faults.machine import Machine
from tests.faults.moves import confirmed
from tests.faults.network import Network
from tests.faults.records import Records
from tests.faults.storm import KINDS, Storm
from tests.faults.timeline import simulated_time
from tests.faults.town import Town
from tests.faults.verdict import unfinished_work, violations
from tgmafia.clock import Clock
from tgmafia.sandbox.launch import UNLIMITED
from tgmafia.settings import Settings

_STORMY_BEATS, _CALM_BEATS = 80, 400
# Seconds that the bot gets to finish up. A mute runs out by itself only later, so one that is never lifted shows.
_TIDYING = 150


@dataclass(frozen=True)
class Scenario:
    pack: str
    seed: int
    faults: tuple[str, ...] | None = None
    """By default, the seed picks them."""
    crash_at: int | None = None
    """The number of the one boundary at which the bot crashes."""
    people: int | None = None
    phases: int | None = None
    """The host stops the game once so many are over."""

    @property
    def command(self):
        words = ["python -m tests.faults"]
        for name, value in asdict(self).items():
            if value is not None:
                words += (f"--{name.replace('_', '-')}", *map(str, value if isinstance(value, tuple) else [value]))
        return " ".join(words)


@dataclass
class Outcome:
    scenario: Scenario
    problems: list[str] = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)
    boundaries: list[str] = field(default_factory=list)
    """The kind of each that the bot reached, if the scenario has a `crash_at`."""
    fingerprint: str = ""
    """Of every call that the bot made: its time, chat, text and status."""

    def __str__(self):
        heading = f"Seed {self.scenario.seed} of {self.scenario.pack} failed. To repeat it: {self.scenario.command}"
        return "\n  ".join((heading, *self.problems))


def simulate(scenario):
    outcome = Outcome(scenario)
    with TemporaryDirectory() as folder, _errors_into(outcome.problems), simulated_time() as runner:
        try:
            runner.run(_Run(scenario, Path(folder, "bot.db"), outcome).go())
        except Exception:
            outcome.problems.append(traceback.format_exc())
    return outcome


class _Run:
    def __init__(self, scenario, database, outcome):
        self._scenario, self._database, self._outcome = scenario, database, outcome
        self._dice, entropy = self._stream("scenario"), self._stream("entropy")
        self._machine = Machine(Clock(), lambda: entropy.randbytes(16).hex(), self._stream("disk"))
        self._server = Network(self._machine, self._stream("network"))
        self._records = Records(database)
        drawn = [kind for kind in KINDS if self._dice.random() < 0.6]
        kinds = drawn if scenario.faults is None else scenario.faults
        self._town = Town(
            *(self._server, self._records, self._stream("town"), scenario.pack),
            people=scenario.people,
            language=self._dice.choice(("en", "ru")),
            kind="group" if "migrated_group" in kinds else "supergroup",
        )
        self._storm = Storm(self._town, self._machine, self._stream("storm"), kinds)

    def _stream(self, purpose):
        return Random(f"{self._scenario.pack}/{self._scenario.seed}/{purpose}")

    async def go(self):
        with ExitStack() as stack:
            async with self._server:
                supervisor = asyncio.create_task(self._machine.run(self._settings(stack)))
                try:
                    await self._live_through(supervisor)
                finally:
                    supervisor.cancel()
                    with suppress(asyncio.CancelledError):
                        await supervisor

    def _settings(self, stack):
        options = {"database": self._database, "operators": (self._town.keeper.id,), **UNLIMITED}
        if self._dice.random() < 0.25:
            port = stack.enter_context(_reserved_port())
            options |= {"webhook_url": f"http://127.0.0.1:{port}/", "webhook_port": port}
            self._outcome.counts["runs by webhook"] += 1
        return Settings(bot_token=self._server.token, api_url=self._server.url, **options)

    async def _live_through(self, supervisor):
        await asyncio.sleep(3)
        self._town.give_rooms()
        await asyncio.sleep(3)
        self._storm.begin()
        if self._scenario.crash_at is not None:
            self._machine.crashes_at = self._is_chosen_boundary
        await self._play(_STORMY_BEATS, self._storm.beat)
        self._town.wind_up()
        await asyncio.sleep(self._dice.choice((0.3, 3)))
        self._storm.end()
        await self._play(_CALM_BEATS, lambda: None)
        for _ in range(_TIDYING // 5):
            await asyncio.sleep(5)
            if not any(unfinished_work(self._town)) and not await violations(self._town):
                break
        if not supervisor.done():
            self._outcome.problems += await violations(self._town)
        self._take_stock()

    async def _play(self, beats, disturb):
        """Until a game has been played, and no other is open or on its way."""
        for _ in range(beats):
            tables = self._records.tables()
            table = next((table for table in tables if not table.ending), None)
            is_bot_away = not self._town.group.member(self._server.bot).present
            if table is None and (any(table.game for table in tables) or is_bot_away) and self._has_heard_all():
                return
            disturb()
            if table and table.turn > (self._scenario.phases or table.turn):
                self._town.keeper.say(self._town.group, "/stopgame")
            elif table or not any(table.game for table in tables):
                await self._town.beat(table)
            await asyncio.sleep(0.5)
            self._server.clock.advance(self._dice.uniform(10, 50) if table and table.game else 2)

    def _has_heard_all(self):
        return not any("updates" in problem for problem in unfinished_work(self._town))

    def _is_chosen_boundary(self, boundary):
        self._outcome.boundaries.append(boundary)
        is_chosen = len(self._outcome.boundaries) == self._scenario.crash_at
        self._outcome.counts[f"crash {boundary}"] += is_chosen
        return is_chosen

    def _take_stock(self):
        counts, calls = self._outcome.counts, self._server.calls
        counts.update(self._storm.injected)
        counts.update(f"games {table.ending}" for table in self._records.tables() if table.game)
        counts["confirmed moves"] = len(confirmed(self._town))
        counts["ledger entries"] = len(self._records.rows("SELECT 1 FROM ledger"))
        for name, method in (("mutes set or lifted", "restrictChatMember"), ("room entries", "approveChatJoinRequest")):
            counts[name] = sum(call.ok for call in self._server.calls_to(method))
        counts["calls"] = len(calls)
        history = [
            (round(call.at, 2), call.method, call.chat_id, call.params.get("text"), call.status) for call in calls
        ]
        self._outcome.fingerprint = sha256(repr(history).encode()).hexdigest()[:12]


@contextmanager
def _reserved_port():
    """It stays bound while the bot is down, so that no other program can take it and get the updates."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@contextmanager
def _errors_into(problems):
    """No injected fault is an excuse for the bot to log an error."""
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: problems.append(f"the bot logged an error: {handler.format(record)}")
    logging.getLogger("tgmafia").addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger("tgmafia").removeHandler(handler)
