from itertools import product

import pytest

from rulepacks.hyper.knots import untangle
from tests.rulepacks.hyper.tables import replies, table
from tgmafia.engine import Lot


def test_a_blocked_blocker_blocks_nobody():
    assert table("enzo gaff", "parker block enzo").night("enzo block ace", "ace kill gaff").out == ["gaff"]


def test_a_block_on_oneself_fails_alone():
    night = table("enzo gaff", "parker haste enzo").night("enzo block enzo", "enzo kill gaff")
    assert replies(night, "enzo") == ["block failed", "kill success"]


@pytest.mark.parametrize(("destination", "reply"), [("ace", "failed"), ("emilia", "success")])
def test_a_block_on_emilia_and_her_redirect_of_it_fail_unless_she_draws_it_to_herself(destination, reply):
    night = table("emilia", "parker block emilia").night(f"emilia redirect parker {destination}")
    assert replies(night, "parker") + replies(night, "emilia") == [f"block {reply}", f"redirect {reply}"]


def test_a_guard_on_emilia_undoes_that_knot():
    t = table("emilia annoushka gaff", "parker block emilia")
    night = t.night("emilia redirect parker ace", "annoushka guard emilia", "ace kill gaff")
    assert replies(night, "ace") == ["kill failed"]


def test_a_self_guard_and_a_redirect_on_annoushka_fail():
    night = table("emilia annoushka").night("annoushka guard annoushka", "emilia redirect annoushka ace")
    assert replies(night, "annoushka") + replies(night, "emilia") == ["guard failed", "redirect failed"]


def test_a_circle_of_three_fails_as_a_whole():
    t = table("annoushka enzo uranium -ace", "parker block enzo")
    night = t.night("annoushka guard enzo", "enzo block annoushka")
    assert [replies(night, name)[0].split()[1] for name in ("annoushka", "enzo", "parker")] == ["failed"] * 3


def by_the_letter(count, outcome):
    """H14 with no short cut: every choice of the unsettled actions is tried."""
    settled = {}
    while rest := [action for action in range(count) if action not in settled]:
        worlds = [settled | dict(zip(rest, truths, strict=True)) for truths in product((False, True), repeat=len(rest))]
        waits = {
            a: {b for b in rest for w in worlds if outcome(a, w.get) != outcome(a, (w | {b: not w[b]}).get)}
            for a in rest
        }
        if free := [a for a in rest if not waits[a]]:
            settled |= {a: outcome(a, worlds[0].get) is not None for a in free}
            continue
        for _ in rest:
            waits = {a: waits[a].union(*(waits[b] for b in waits[a])) for a in rest}
        settled |= {a: False for a in rest if all(a in waits[b] for b in waits[a])}
    return {action for action in settled if settled[action]}


def random_rules(lot, count):
    reads = [lot.shuffled(range(count))[: lot.below(4)] for _ in range(count)]
    results = [{key: lot.pick([None, 1, 1, 2]) for key in product((False, True), repeat=len(r))} for r in reads]
    return lambda action, takes_effect: results[action][tuple(map(takes_effect, reads[action]))]


def test_the_solver_agrees_with_trying_every_choice():
    for seed in range(150):
        outcome = random_rules(Lot(seed), 5)
        assert untangle(range(5), outcome).effective == by_the_letter(5, outcome), seed
