"""100 taps a second on 1,000 live games while no phase closes, and the cost of a tap: python -m benchmarks.taps"""

import random

from benchmarks.report import Figure, main
from benchmarks.rig import open_rig
from benchmarks.seeding import open_seeder
from benchmarks.tapping import compare, measure, random_tap, replay


async def run(games: int = 1000, taps: int = 2000, rate: float = 100) -> list[Figure]:
    async with open_rig() as rig:
        async with open_seeder(rig) as seeder:
            parties = await seeder.live_games(games, calm_for=600)
        dice = random.Random(0)
        async with rig.tgmafia() as bot:
            await rig.quiet(1.2)
            own = await measure(rig, bot, lambda _: random_tap(parties, dice), taps, rate)
        bare = await replay(rig, own, rate)
    refused = sum(bool(tap.answer and tap.answer.alert) for tap in own.taps)
    return [
        *compare(own, bare),
        Figure("Taps that the rules refused", refused / taps * 100, "%"),
        Figure("CPU for a tap, tgmafia", own.cpu_seconds / taps * 1000, "ms"),
        Figure("CPU for a tap, baseline", bare.cpu_seconds / taps * 1000, "ms"),
        Figure("CPU for a tap, against the baseline", own.cpu_seconds / max(bare.cpu_seconds, 0.01), "×", goal=1.5),
    ]


if __name__ == "__main__":
    main(run())
