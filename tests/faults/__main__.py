"""Runs the bot through seeded faults, and says which seeds fail. See docs/reliability.md."""

import argparse
import logging
import os
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from tqdm import tqdm

from tests.faults.figures import table
from tests.faults.scenario import Scenario
from tests.faults.simulation import simulate
from tests.faults.storm import KINDS
from tests.faults.sweep import SCRIPT, every_crash
from tgmafia.packs import installed_packs

RUNS_PER_WORKER = 50


def parse():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--games", type=int, default=1, help="how many seeds to run")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--pack", choices=sorted(installed_packs()), help="by default, the packs take turns")
    parser.add_argument("--people", type=int, help="how many play; by default, the smallest table")
    parser.add_argument("--phases", type=int, help="have the host stop each game after so many")
    parser.add_argument("--limits", action=argparse.BooleanOptionalAction, help="Telegram's limits, and 60 ms a call")
    parser.add_argument("--groups", type=int, help="how many groups play at once; by default, 1 to 3")
    parser.add_argument("--mute-everyone", action=argparse.BooleanOptionalAction, help="the groups' setting")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes to use")
    parser.add_argument("--faults", nargs="*", choices=KINDS, help="by default, each seed picks its own")
    parser.add_argument("--sweep", action="store_true", help="crash one game at each of its boundaries")
    parser.add_argument("--crash-at", type=int, metavar="N", help="crash at this boundary")
    parser.add_argument("--log", action="store_true", help="show the bot's debug log")
    return parser.parse_args()


def scenarios_for(options):
    if options.sweep:
        return every_crash(replace(SCRIPT, pack=options.pack, seed=options.seed) if options.pack else SCRIPT)
    packs = [options.pack] if options.pack else sorted(installed_packs())
    faults = None if options.faults is None else tuple(options.faults)
    seeds = range(options.seed, options.seed + options.games)
    names = ("crash_at", "people", "phases", "limits", "groups", "mute_everyone")
    given = {name: getattr(options, name) for name in names}
    return [Scenario(packs[seed % len(packs)], seed, faults, **given) for seed in seeds]


def outcomes(scenarios, jobs):
    """Workers are replaced now and then: a bot freezes the heap as it starts, so theirs only grow."""
    if len(scenarios) == 1:
        yield simulate(*scenarios)
        return
    batch = RUNS_PER_WORKER * jobs
    for first in range(0, len(scenarios), batch):
        with ProcessPoolExecutor(jobs) as pool:
            yield from pool.map(simulate, scenarios[first : first + batch])


def main():
    options, began = parse(), time.monotonic()
    logging.basicConfig(handlers=None if options.log else [logging.NullHandler()])
    logging.getLogger("tgmafia").setLevel(logging.DEBUG if options.log else logging.ERROR)
    scenarios, counts, failed = scenarios_for(options), Counter(), 0
    for outcome in tqdm(outcomes(scenarios, options.jobs), total=len(scenarios), unit="game", disable=None):
        counts += outcome.counts
        if outcome.problems:
            failed += 1
            tqdm.write(str(outcome))
    print(table(counts, len(scenarios)))
    if len(scenarios) == 1:
        print(f"Fingerprint: {outcome.fingerprint}")
    cpu, minutes = sum(os.times()[:4]) / len(scenarios), (time.monotonic() - began) / 60
    print(f"{len(scenarios):,} runs, {failed} failed. {cpu:.1f} s of CPU for a run, {minutes:.1f} minutes in all.")
    return bool(failed)


if __name__ == "__main__":
    # The hashes of strings decide the order of some calls that fall in one instant, and so a seed's course.
    if "PYTHONHASHSEED" not in os.environ:
        sys.exit(subprocess.call([sys.executable, *sys.orig_argv[1:]], env=os.environ | {"PYTHONHASHSEED": "0"}))
    sys.exit(main())
