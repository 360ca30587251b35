"""The evenings that are measured."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from functools import partial
from statistics import fmean

from benchmarks.evening.delays import Delays
from benchmarks.evening.people import LOBBY_SECONDS, Party, strangers
from benchmarks.evening.simulation import Evening, simulate
from benchmarks.report import Figure, percentile

ROUND = 211
"""Seconds, at a table of ten."""
ON_TIME, FRESH = 5, 20
_COUNTED = ("send", "edit", "pin")


async def one_game(evening: Evening, *, commands: float = 0, crowd: int = 0, rounds: float = 3) -> Delays:
    """With `commands` a minute from 50 members, and a `crowd` that sends /start just before the first dawn."""
    party = Party(evening, onlookers=40)
    evening.start(party.play())
    if commands:
        evening.start(party.send_commands(commands))
    await asyncio.sleep(LOBBY_SECONDS + 55)
    evening.start(strangers(evening, crowd, within=5))
    await asyncio.sleep(rounds * ROUND - 55)
    return Delays(evening, [party])


async def many_games(evening: Evening, games: int, within: float = 210, then: float = ROUND + 30) -> Delays:
    """They begin at random moments. By default it lasts until the last of them is well into its second night."""
    parties = [Party(evening) for _ in range(games)]
    for party in parties:
        evening.start(party.play(after=evening.dice.uniform(5, 5 + within)))
    await asyncio.sleep(5 + LOBBY_SECONDS + within + then)
    return Delays(evening, parties)


def quiet(seed: int = 0, games: int = 3) -> list[Figure]:
    evenings = [simulate(one_game, seed=seed + number) for number in range(games)]
    tallies = [delay for each in evenings for delay in each.tallies]
    return [
        Figure("One quiet game: from a vote to the ballot, at worst", max(tallies), "s", goal=6),
        Figure("  at p50", percentile(tallies, 0.5), "s"),
        Figure("  calls answered with 429", sum(each.refused for each in evenings), goal=0),
    ]


def noisy(seed: int = 0, games: int = 3, crowd: int = 600) -> list[Figure]:
    evenings = [simulate(partial(one_game, commands=60, crowd=crowd), seed=seed + number) for number in range(games)]
    name = f"60 commands a minute, {crowd} strangers: a phase, at worst"
    return [
        Figure(name, max(max(each.phases) for each in evenings), "s", goal=3),
        Figure("  the pin", max(max(each.pins) for each in evenings), "s", goal=FRESH),
        Figure("  the tally", max(max(each.tallies) for each in evenings), "s", goal=FRESH),
        Figure("  calls answered with 429", sum(each.refused for each in evenings), goal=0),
    ]


def busy(seed: int = 0, games: int = 115) -> list[Figure]:
    delays = simulate(partial(many_games, games=games), seed=seed)
    calls = sum(delays.first_rounds, Counter())
    return [
        *_lateness(games, delays),
        Figure("  lobbies declined", delays.declined, goal=0),
        Figure("  calls in a first round, with the deal", calls.total() / len(delays.first_rounds), goal=60),
        *(Figure(f"    {name}", count / len(delays.first_rounds)) for name, count in calls.most_common()),
    ]


def most(seed: int = 0, games: int = 165, step: int = 15) -> list[Figure]:
    """More and more games, none of them declined, until they are late."""
    figures: list[Figure] = []
    carried = 0
    while True:
        delays = simulate(partial(many_games, games=games), seed=seed, admit_all=True)
        figures += _lateness(games, delays)
        if percentile(delays.phases, 0.99) > ON_TIME or delays.refused:
            break
        carried, games = games, games + step
    messages = fmean(sum(each[name] for name in each if name.startswith(_COUNTED)) for each in delays.first_rounds)
    return [
        *figures,
        Figure("Live games that were carried on time", carried),
        Figure("  first rounds that 30 messages a second could carry", round(30 * ROUND / messages)),
    ]


def _lateness(games: int, delays: Delays) -> list[Figure]:
    return [
        *_spread(f"{games} games within 210 s: a phase and its panels", delays.phases, goal=ON_TIME),
        *_spread("  the pin", delays.pins),
        *_spread("  the tally", delays.tallies),
        *_spread("  the answer to Join", delays.joins),
        Figure("  calls answered with 429", delays.refused, goal=0),
    ]


def _spread(name: str, delays: Sequence[float], goal: float | None = None) -> list[Figure]:
    return [
        Figure(f"{name}, p99", percentile(delays, 0.99), "s", goal),
        Figure("    p50", percentile(delays, 0.5), "s"),
        Figure("    at worst", max(delays), "s"),
    ]
