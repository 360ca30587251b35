"""How fast `open` plays a stock setup and settles a tangled night: python -m benchmarks.setups"""

import time
from random import Random
from statistics import median
from typing import Any

from benchmarks.report import Figure, main
from tgmafia.engine import ClosePhase, Give, Pack, Seating, forms, start, step
from tgmafia.packs import require_pack
from tgmafia.simulation import Plan, play_many

# Thirty seats, of which each has one of the six abilities that change other moves.
TANGLE = [
    *("driver", "redirector", "commuter", "commuter"),
    *["mafia_blocker"] * 6,
    *["blocker"] * 6,
    *["jailkeeper"] * 7,
    *["rolestopper"] * 7,
]


async def run(games: int = 1000, nights: int = 300) -> list[Figure]:
    pack = require_pack("open")
    setup = pack.kit.setups["matrix6"]
    plan = Plan(pack.id, tuple(pack.with_setup(setup).cast(setup.sizes[0], {})), setup=setup)
    began = time.process_time()
    played = sum(1 for _ in play_many(plan, games, 1))
    rate = played / (time.process_time() - began)
    times = [_time_a_night(pack, Random(seed)) for seed in range(nights)]
    return [
        Figure("matrix6 on one core, games in a second of CPU time", rate, goal=100, more_is_better=True),
        Figure("a night of 30 interfering roles, median", median(times), "ms", goal=5),
        Figure("a night of 30 interfering roles, slowest", max(times), "ms"),
    ]


def _time_a_night(pack: Pack[Any], random: Random) -> float:
    """Everyone uses his ability, and the mafia kills, on random players."""
    game = start(pack, "0", [Seating(str(seat), role) for seat, role in enumerate(TANGLE)], {}).game
    for seat in game.seats:
        for form in forms(pack, game, seat):
            chosen = ()
            while field := form.field(chosen):
                chosen += (random.choice(field.choices),)
            game = step(pack, game, Give(seat, form.action.id, chosen)).game
    began = time.process_time()
    step(pack, game, ClosePhase())
    return 1000 * (time.process_time() - began)


if __name__ == "__main__":
    main(run())
