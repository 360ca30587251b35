"""The shortcuts that fill a note in with a real result."""

import pytest

from rulepacks.hyper import PACK
from tests.rulepacks.hyper.tables import table
from tgmafia.engine import ClosePhase, Give, Number, step
from tgmafia.testing import random_game


def offered(game, seat):
    return [shortcut.args for shortcut in PACK.shortcuts(game, game.player(seat))]


@pytest.mark.parametrize("seed", range(3))
def test_every_shortcut_is_a_legal_note_that_says_only_what_he_was_told(seed):
    told, count = set(), 0
    for moment in random_game(PACK, seed, 16, removals=0.03):
        for fact in (fact for fact in moment.step.facts if fact.kind == "reply"):
            target = next((arg for arg in fact.details["named"][:1] if isinstance(arg, int)), "none")
            told.add((*fact.to, moment.before.round, fact.values["action"], target, fact.values["answer"][0]))
        game = moment.step.game
        for player in game.players if isinstance(moment.given, ClosePhase) and not game.result else ():
            for night, role, *claim in offered(game, player.seat):
                step(PACK, game, Give(player.seat, "note", (night, role, *claim, "none")))
                assert role == player.role
                assert (player.seat, night.value, *claim) in told
                count += 1
    assert count


def test_a_result_is_offered_at_night_until_it_is_reported():
    t = table("saf trium gaff")
    assert offered(t.game, 1) == []
    t.night("saf talk gaff")
    assert offered(t.game, 1) == []
    t.day()
    assert offered(t.game, 1) == [(Number(1), "saf", "talk", 3, "no")]
    assert offered(step(PACK, t.game, Give(1, "note", (*offered(t.game, 1)[0], "none"))).game, 1) == []
    t.night("saf note 1 saf talk gaff no none")
    t.day()
    assert offered(t.game, 1) == []
    assert "reply verify yes" in t.night("trium verify 1").told("trium")


def test_the_three_newest_results_are_offered_while_he_has_a_note():
    t = table("reddi trium gaff")
    for _ in range(4):
        t.night("reddi check gaff")
    t.day()
    assert [args[0].value for args in offered(t.game, 1)] == [4, 3, 2]
    t.night("reddi note 1 saf talk gaff no none")
    t.day()
    assert offered(t.game, 1) == []


def test_a_target_drawn_by_lot_stays_secret():
    t = table("nezhka trium gaff")
    t.night()
    t.day()
    assert offered(t.game, 1) == [(Number(1), "nezhka", "attract", "none", "success")]
