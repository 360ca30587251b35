"""Measures computer players, in one process.

python -m benchmarks.players [MEASURE ...] [--games K]
"""

import argparse

from benchmarks.players import balance, beliefs, people, speed, strength

MEASURES = {
    "exactness": (beliefs.exactness, 3),
    "calibration": (beliefs.calibration, 100),
    "released": (strength.against_released, 800),
    "random": (strength.against_random, 1000),
    "levels": (strength.by_level, 300),
    "true-reports": (people.true_reports, 150),
    "false-reports": (people.false_reports, 100),
    "balance": (balance.small_tables, 500),
    "speed": (speed.speed, 200),
}
"""Each with the games that it plays for a figure."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"of {', '.join(MEASURES)}; all by default")
    parser.add_argument("--games", type=int, help="for each figure")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.measures if name not in MEASURES]:
        parser.error(f"no such measure: {', '.join(unknown)}")
    for name in arguments.measures or MEASURES:
        measure, games = MEASURES[name]
        print(f"# {name}")
        measure(arguments.games or games)


if __name__ == "__main__":
    main()
