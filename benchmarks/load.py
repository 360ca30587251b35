"""100 taps a second on 1,000 live games, of which some 20 close a phase in each second: python -m benchmarks.load"""

import asyncio
import random

from benchmarks.report import Figure, main
from benchmarks.rig import open_rig
from benchmarks.seeding import open_seeder
from benchmarks.tapping import compare, measure, random_tap, replay


async def run(games: int = 1000, seconds: float = 20, rate: float = 100, warm_up: float = 20) -> list[Figure]:
    async with open_rig() as rig:
        async with open_seeder(rig) as seeder:
            # Every phase is 4 s longer than its setting, for the sending.
            parties = await seeder.live_games(games, calm_for=max(warm_up - 4, 1))
        dice = random.Random(0)
        async with rig.tgmafia() as bot:
            await asyncio.sleep(warm_up)
            own = await measure(rig, bot, lambda _: random_tap(parties, dice), round(seconds * rate), rate)
        bare = await replay(rig, own, rate)
    return compare(own, bare)


if __name__ == "__main__":
    main(run())
