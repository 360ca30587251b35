"""A few runs of the simulation. `python -m tests.faults` does as many as are wanted."""

from dataclasses import replace

import pytest

from tests.faults.machine import AFTER_CALL, AFTER_COMMIT, BEFORE_CALL, BEFORE_COMMIT
from tests.faults.scenario import Scenario
from tests.faults.simulation import simulate
from tests.faults.sweep import SCRIPT
from tgmafia.packs import installed_packs


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("number", "pack"),
    [
        pytest.param(number, pack, marks=[pytest.mark.slow] if pack == "hyper" else [])
        for number, pack in enumerate(sorted(installed_packs()))
    ],
)
def test_nothing_is_lost_in_a_storm_of_faults(number, pack, seed):
    outcome = simulate(Scenario(pack, seed, phases=3, limits=(number + seed) % 2 == 1, groups=1))
    assert not outcome.problems, str(outcome)
    assert any(name.startswith("games") for name in outcome.counts)


def test_nothing_is_lost_when_several_groups_share_the_limits():
    outcome = simulate(Scenario("classic", 0, phases=2, limits=True, groups=3))
    assert not outcome.problems, str(outcome)
    assert sum(count for name, count in outcome.counts.items() if name.startswith("games")) > 1


@pytest.mark.parametrize("boundary", [BEFORE_COMMIT, AFTER_COMMIT, BEFORE_CALL, AFTER_CALL])
def test_nothing_is_lost_in_a_sample_of_the_sweep(boundary, boundaries):
    alike = [number for number, kind in enumerate(boundaries, 1) if kind == boundary]
    outcome = simulate(replace(SCRIPT, crash_at=alike[len(alike) // 2]))
    assert not outcome.problems, str(outcome)
    assert outcome.counts[f"crash {boundary}"] == 1


@pytest.fixture(scope="module")
def boundaries():
    return simulate(SCRIPT).boundaries
