"""Plays every table size of the packs among computer players, and draws the charts for their manuals.

python -m benchmarks.balance [PACK ...] [--games K] [--jobs J]
"""

import argparse
from pathlib import Path

from tgmafia.packs import installed_packs
from tgmafia.simulation import Plan, Tally, cores, play_many, rate
from tgmafia.simulation.chart import draw_chart

IMAGES = Path(__file__).parent.parent / "docs" / "images"
MANUALS = ("en", "ru")


def main() -> None:
    packs = installed_packs()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", metavar="PACK", default=list(packs))
    parser.add_argument("--games", type=int, default=200, help="for each size")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    for pack in (packs[name] for name in arguments.packs):
        # Packs list their main sides' colours first.
        first, second, *_ = pack.colours or dict.fromkeys(role.side for role in pack.roles)
        tallies = {}
        for size in pack.table_sizes:
            plan = Plan(pack.id, tuple(pack.cast(size, pack.default_options)))
            tallies[size] = Tally(play_many(plan, arguments.games, arguments.jobs))
            wins, losses = (tallies[size].outcomes.get(side, 0) for side in (first, second))
            share, low, high = rate(wins, wins + losses or 1)
            print(f"{pack.id} {size}: {first} against {second} {share:.0%} ({low:.0%} to {high:.0%})", flush=True)
        for language in MANUALS:
            name = f"balance-{pack.id}.svg" if language == "en" else f"balance-{pack.id}.{language}.svg"
            (IMAGES / name).write_text(draw_chart(pack, language, tallies), encoding="utf-8")


if __name__ == "__main__":
    main()
