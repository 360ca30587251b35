"""Taps at a steady rate, first on tgmafia and then, with the same taps and calls, on the baseline."""

import asyncio
import json
import random
import time
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.report import Figure, percentile
from benchmarks.rig import PATIENCE, Process, Rig
from benchmarks.seeding import Party
from tgmafia.features.game.buttons import BallotTap, PanelTap
from tgmafia.sandbox.botapi import Chat, Message, Person
from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.taps import Tap

ANSWER = "answerCallbackQuery"
_PREFIXES = (f"{BallotTap.__prefix__}:", f"{PanelTap.__prefix__}:")


@dataclass
class Run:
    taps: list[Tap]
    calls: list[Call]
    """Without the polls."""
    milliseconds: list[float]
    """From when each tap was due until its answer reached the server."""
    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def moves_on(message: Message) -> list[str]:
    data = (button.callback_data or "" for button in message.buttons)
    return [each for each in data if each.startswith(_PREFIXES)]


def latest(chat: Chat) -> Message | None:
    """The last message with buttons."""
    return next((message for message in reversed(chat.history.values()) if message.keyboard), None)


def open_move(party: Party, person: Person) -> Message | None:
    """The ballot or, at night, his panel."""
    shown, panel = latest(party.group), latest(person.private)
    if shown and moves_on(shown):
        return shown
    is_night = shown and any(button.url for button in shown.buttons)
    return panel if is_night and panel and moves_on(panel) else None


def random_tap(parties: Sequence[Party], dice: random.Random) -> Tap:
    for _ in range(10_000):
        party = dice.choice(parties)
        person = dice.choice(party.people)
        if message := open_move(party, person):
            return person.forge(message, dice.choice(moves_on(message)))
    raise LookupError("no game has a button to press")


async def measure(rig: Rig, bot: Process, tap: Callable[[int], Tap], count: int, rate: float) -> Run:
    """Taps never wait for answers, so a bot that falls behind is charged for the whole queue."""
    server, taps = rig.server, []
    first, cpu, began = len(server.calls), bot.cpu_seconds, time.time()
    for number in range(count):
        await asyncio.sleep(began + number / rate - time.time())
        taps.append(tap(number))
    answered: dict[str, float] = {}
    async with asyncio.timeout(PATIENCE):
        while len(answered) < count:
            await asyncio.sleep(0.05)
            calls = [call for call in server.calls[first:] if call.method != "getUpdates" and call.status]
            answered = {call.params["callback_query_id"]: call.at for call in calls if call.method == ANSWER}
    waits = [(answered[each.id] - began - number / rate) * 1000 for number, each in enumerate(taps)]
    return Run(taps, calls, waits, time.time() - began, bot.cpu_seconds - cpu, bot.peak_megabytes)


async def replay(rig: Rig, run: Run, rate: float) -> Run:
    world = rig.server.world
    queries = {raw["callback_query"]["id"]: raw for raw in world.updates.history if "callback_query" in raw}
    for call in run.calls:
        if call.method == "editMessageText" and call.ok:
            # Or the same edit would be refused as no change.
            world.chats[call.params["chat_id"]].history[call.params["message_id"]].text = "…"

    def tap_again(number: int) -> Tap:
        tap = world.taps[run.taps[number].id] = Tap(run.taps[number].id, time.time(), world.until)
        world.updates.publish("callback_query", queries[tap.id]["callback_query"])
        return tap

    world.updates.drop_pending()
    async with rig.baseline(write_script(rig, run.taps, run.calls)) as bot:
        return await measure(rig, bot, tap_again, len(run.taps), rate)


def write_script(rig: Rig, taps: Sequence[Tap], calls: Sequence[Call]) -> Path:
    """Each tap is answered first, and then come the other calls that were made before the next tap."""
    answers = {call.params["callback_query_id"]: call for call in calls if call.method == ANSWER}
    lines, times = [[answers[tap.id]] for tap in taps], [tap.date for tap in taps]
    for call in calls:
        # An upload cannot be written down. Leaving it out favours the baseline.
        if call.method not in (ANSWER, "sendPhoto", "sendDocument"):
            lines[max(bisect(times, call.at) - 1, 0)].append(call)
    script = rig.folder / "script.jsonl"
    script.write_text("".join(json.dumps([(call.method, call.params) for call in line]) + "\n" for line in lines))
    return script


def compare(own: Run, bare: Run) -> list[Figure]:
    def both(name: str, value: Callable[[Run], float], unit: str = "", goal: float | None = None) -> list[Figure]:
        return [Figure(f"{name}, tgmafia", value(own), unit, goal), Figure(f"{name}, baseline", value(bare), unit)]

    return [
        *both("Calls for a tap", lambda run: len(run.calls) / len(run.taps)),
        *both("Share of one core", lambda run: run.cpu_seconds / run.seconds * 100, "%"),
        *both("Tap answered at p50", lambda run: percentile(run.milliseconds, 0.5), "ms"),
        *both("Tap answered at p99", lambda run: percentile(run.milliseconds, 0.99), "ms", goal=100),
        Figure("Peak memory, baseline", bare.peak_megabytes, "MB"),
        Figure("Peak memory above the baseline", own.peak_megabytes - bare.peak_megabytes, "MB", goal=100),
    ]
