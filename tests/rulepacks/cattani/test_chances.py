"""The default chances, over many seeds. Each margin is about three and a half standard deviations."""

from collections import Counter

import pytest

from rulepacks.cattani import PACK
from tgmafia.engine import ClosePhase, Give, Seating, start, step

ROLES = ("mafioso", "doctor", "tramp", "citizen", "citizen")
CLOSE = ClosePhase()
BLAST = (CLOSE, Give(1, "bomb", (4,)), Give(3, "check", (4,)), Give(2, "heal", (3,)), CLOSE)
YES = ("yes",)
SENTENCE = (CLOSE, CLOSE, Give(1, "vote", (4,)), CLOSE, CLOSE, Give(1, "verdict", YES), Give(2, "verdict", YES), CLOSE)


def played(seed, inputs, **options):
    game = start(PACK, str(seed), [Seating(f"p{seat}", role) for seat, role in enumerate(ROLES)], options).game
    for given in inputs:
        game = step(PACK, game, given).game
    return game


def test_the_doctor_saves_a_bystander_half_of_the_time():
    assert sum(played(seed, BLAST).player(3).alive for seed in range(600)) == pytest.approx(300, abs=43)


def test_one_in_ten_of_the_condemned_runs():
    assert sum(played(seed, SENTENCE).phase == "chase" for seed in range(1000)) == pytest.approx(100, abs=33)


def test_any_other_living_player_is_as_likely_to_be_the_catcher():
    catchers = Counter(played(seed, SENTENCE, escape_chance=1).memory.case.catcher for seed in range(400))
    assert dict(catchers) == pytest.approx({1: 100, 2: 100, 3: 100, 5: 100}, abs=30)
