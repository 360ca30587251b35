"""Measures computer players: their speed on one core, and their edge over random players.

python -m benchmarks.players [--games K]
"""

import argparse
import time
from typing import Any

from tgmafia.engine import Pack
from tgmafia.packs import installed_packs
from tgmafia.simulation import Plan, Tally, play_many, rate

TABLES = {
    "classic": (10, "town", "mafia"),
    "mayor": (12, "light", "dark"),
    "cattani": (12, "town", "mafia"),
    "hyper": (16, "town", "mafia"),
}


def wins(pack: Pack[Any], cast: tuple[str, ...], games: int, side: str, at_random: set[str]) -> str:
    tally = Tally(play_many(Plan(pack.id, cast, at_random=tuple(at_random)), games))
    share, low, high = rate(tally.outcomes.get(side, 0), games)
    return f"{share:.0%} ({low:.0%} to {high:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each figure")
    games, packs = parser.parse_args().games, installed_packs()
    for name, (size, *main_sides) in TABLES.items():
        pack = packs[name]
        cast, sides = tuple(pack.cast(size, pack.default_options)), {role.side for role in pack.roles}
        began = time.process_time()
        Tally(play_many(Plan(name, cast), games))
        print(f"{name} at {size}: {games / (time.process_time() - began):.0f} games in a second of CPU time")
        for side in main_sides:
            at_random, by_computers = (wins(pack, cast, games, side, random) for random in (sides, sides - {side}))
            print(f"  {side} against random players: {at_random} at random, {by_computers} by computers", flush=True)


if __name__ == "__main__":
    main()
