"""A whole evening under Telegram's limits: python -m benchmarks.evening [PART ...] [--games N] [--seed N]"""

import argparse

from benchmarks.evening import parts

PARTS = {"quiet": parts.quiet, "noisy": parts.noisy, "busy": parts.busy, "most": parts.most}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; all by default")
    parser.add_argument("--games", type=int, help="in place of the part's own number; `most` starts from it")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    size = {"games": given.games} if given.games else {}
    for name in given.parts or PARTS:
        print(*PARTS[name](given.seed, **size), sep="\n", flush=True)
    print("(simulated time, 60 ms a call; the bot's own work takes no time, and pictures are not painted)")


if __name__ == "__main__":
    main()
