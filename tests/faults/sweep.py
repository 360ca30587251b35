"""One short game with no other fault, crashed at each of its boundaries in turn."""

from dataclasses import replace

from tests.faults.scenario import Scenario
from tests.faults.simulation import simulate

SCRIPT = Scenario("classic", seed=5, faults=(), crash_at=0, limits=False, groups=1, mute_everyone=True)


def every_crash(script=SCRIPT):
    """A run is the same as the uncrashed one up to its crash, so that one counts the boundaries."""
    boundaries = len(simulate(script).boundaries)
    return [replace(script, crash_at=number) for number in range(1, boundaries + 1)]
