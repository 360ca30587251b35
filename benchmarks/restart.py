"""How soon a bot with 1,000 live games answers taps after it is started: python -m benchmarks.restart"""

import random
import time

from benchmarks.report import Figure, main
from benchmarks.rig import PATIENCE, Process, open_rig
from benchmarks.seeding import open_seeder
from benchmarks.tapping import ANSWER, measure, random_tap, write_script
from tgmafia.sandbox.botapi import BotApiServer, Call, Tap


async def run(games: int = 1000, seconds: float = 15) -> list[Figure]:
    async with open_rig() as rig:
        async with open_seeder(rig) as seeder:
            parties = await seeder.live_games(games, calm_for=60)
        dice = random.Random(0)
        # A tap waits at Telegram as each bot starts. The later ones meet tgmafia as it mends its games.
        waiting = random_tap(parties, dice)
        async with rig.tgmafia() as bot:
            own = await _time_to_answer(rig.server, bot, waiting)
            mending = await measure(rig, bot, lambda _: random_tap(parties, dice), round(seconds * 10), rate=10)
        rig.server.updates.drop_pending()
        waiting = random_tap(parties, dice)
        script = write_script(rig, [waiting], [Call(ANSWER, {"callback_query_id": waiting.id}, 0)])
        async with rig.baseline(script) as bot:
            bare = await _time_to_answer(rig.server, bot, waiting)
    return [
        Figure("First tap answered, tgmafia", own, "s"),
        Figure("First tap answered, baseline", bare, "s"),
        Figure("First tap answered, after the baseline", own - bare, "s", goal=5),
        Figure(f"Slowest tap in the next {seconds:g} s", max(mending.milliseconds), "ms"),
    ]


async def _time_to_answer(server: BotApiServer, bot: Process, tap: Tap) -> float:
    def is_answered() -> bool:
        return server.calls[-1].params.get("callback_query_id") == tap.id or tap.answer is not None

    await server.until(is_answered, within=PATIENCE)
    return time.time() - bot.launched_at


if __name__ == "__main__":
    main(run())
