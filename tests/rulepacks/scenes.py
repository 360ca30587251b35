"""Tests achievements by scenes: a function named after each, which plays it out or just misses it."""

import pytest


def judged_by(achievements, scenes):
    """A test for all of these. A scene is given whether to earn it, and returns the record of whoever tries."""

    @pytest.mark.parametrize("earns", [True, False], ids=["earned", "just_missed"])
    @pytest.mark.parametrize("achievement", achievements, ids=lambda each: each.id)
    def test(achievement, earns):
        assert achievement.is_met(scenes[achievement.id](earns)) is earns

    return test
