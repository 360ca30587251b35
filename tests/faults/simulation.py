"""One run: a bot, a town and a storm; then calm, and the verdict."""

import asyncio
import logging
import socket
import traceback
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.machine import Machine
from tests.faults.moves import confirmed
from tests.faults.network import Network
from tests.faults.records import Records
from tests.faults.scenario import Outcome
from tests.faults.storm import Storm
from tests.faults.timeline import simulated_time
from tests.faults.town import Town
from tests.faults.verdict import unfinished_work, violations
from tgmafia.clock import Clock
from tgmafia.sandbox.launch import UNLIMITED
from tgmafia.settings import Settings

_STORMY_BEATS, _CALM_BEATS = 80, 400
# Seconds that the bot gets to finish up. A mute runs out by itself only later, so one that is never lifted shows.
_TIDYING = 150


def simulate(scenario):
    outcome = Outcome(scenario)
    with TemporaryDirectory() as folder, errors_into(outcome.problems), simulated_time() as runner:
        try:
            runner.run(_Run(scenario.drawn(), Path(folder, "bot.db"), outcome).go())
        except Exception:
            outcome.problems.append(traceback.format_exc())
    return outcome


class _Run:
    def __init__(self, scenario, database, outcome):
        self._scenario, self._database, self._outcome = scenario, database, outcome
        self._dice, entropy = scenario.stream("scenario"), scenario.stream("entropy")
        self._machine = Machine(Clock(), lambda: entropy.randbytes(16).hex(), scenario.stream("disk"))
        self._server = Network(self._machine, scenario.stream("network"), has_limits=scenario.limits)
        self._records = Records(database)
        self._towns = [
            Town(
                *(self._server, self._records, scenario.stream(f"town {number}"), scenario.pack),
                people=scenario.people,
                language=self._dice.choice(("en", "ru")),
                kind="group" if "migrated_group" in scenario.faults else "supergroup",
            )
            for number in range(scenario.groups)
        ]
        for town in self._towns:
            town.all_rooms = [room for each in self._towns for room in each.rooms]
        self._storm = Storm(self._towns, self._machine, scenario.stream("storm"), scenario.faults)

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
        options = {"database": self._database, "operators": tuple(town.keeper.id for town in self._towns)}
        options |= {} if self._scenario.limits else UNLIMITED
        if self._dice.random() < 0.25:
            port = stack.enter_context(_reserved_port())
            options |= {"webhook_url": f"http://127.0.0.1:{port}/", "webhook_port": port}
            self._outcome.counts["runs by webhook"] += 1
        return Settings(bot_token=self._server.token, api_url=self._server.url, **options)

    async def _live_through(self, supervisor):
        await asyncio.sleep(3)
        for town in self._towns:
            town.give_rooms()
            await town.configure(self._machine.app.runtime, mute_everyone=self._scenario.mute_everyone)
        await asyncio.sleep(3)
        self._storm.begin()
        if self._scenario.crash_at is not None:
            self._machine.crashes_at = self._is_chosen_boundary
        await self._play(_STORMY_BEATS, self._storm.beat)
        for town in self._towns:
            town.wind_up()
        await asyncio.sleep(self._dice.choice((0.3, 3)))
        self._storm.end()
        await self._play(_CALM_BEATS, lambda: None)
        for _ in range(_TIDYING // 5):
            await asyncio.sleep(5)
            if not any(unfinished_work(self._towns[0])) and not await self._violations():
                break
        if not supervisor.done():
            self._outcome.problems += await self._violations()
        self._take_stock()

    async def _play(self, beats, disturb):
        """Until each town has played a game, and no other is open or on its way."""
        for _ in range(beats):
            tables = self._records.tables()
            if all(town.is_done(tables) for town in self._towns) and self._has_heard_all():
                return
            disturb()
            await asyncio.gather(*(town.beat(tables, self._scenario.phases) for town in self._towns))
            await asyncio.sleep(0.5)
            pause = self._dice.uniform(10, 50) if any(table.is_running for table in tables) else 2
            if self._scenario.limits:
                # A jump would empty the allowances, and what waits for them would never meet a deadline or a fault.
                await asyncio.sleep(pause)
            else:
                self._server.clock.advance(pause)

    async def _violations(self):
        scenario = self._scenario
        is_clear = not (scenario.faults or scenario.crash_at or scenario.limits)
        return await violations(self._towns, with_pictures=is_clear)

    def _has_heard_all(self):
        return not any("updates" in problem for problem in unfinished_work(self._towns[0]))

    def _is_chosen_boundary(self, boundary):
        self._outcome.boundaries.append(boundary)
        is_chosen = len(self._outcome.boundaries) == self._scenario.crash_at
        self._outcome.counts[f"crash {boundary}"] += is_chosen
        return is_chosen

    def _take_stock(self):
        counts, calls = self._outcome.counts, self._server.calls
        counts.update(self._storm.injected)
        counts.update(f"games {table.ending}" for table in self._records.tables() if table.game)
        counts["confirmed moves"] = sum(len(confirmed(town)) for town in self._towns)
        counts["ledger entries"] = len(self._records.rows("SELECT 1 FROM ledger"))
        for name, method in (("mutes set or lifted", "restrictChatMember"), ("room entries", "approveChatJoinRequest")):
            counts[name] = sum(call.ok for call in self._server.calls_to(method))
        counts["calls"] = len(calls)
        counts["runs with limits"] = int(self._scenario.limits)
        counts["runs with several groups"] = int(self._scenario.groups > 1)
        counts["runs that mute everyone"] = int(self._scenario.mute_everyone)
        counts["429s earned"] = len(self._server.flood.earned)
        counts["429s from the limits"] = sum(call.status == 429 and not call.fault for call in calls)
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
def errors_into(problems):
    """No injected fault is an excuse for the bot to log an error."""
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: problems.append(f"the bot logged an error: {handler.format(record)}")
    logging.getLogger("tgmafia").addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger("tgmafia").removeHandler(handler)
