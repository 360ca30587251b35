"""What computer players say of themselves, and what they make of what others say."""

import pytest

from tests.players.scenes import TRIES, Scene
from tgmafia.players import Level

EIGHT = "don mafioso detective doctor citizen citizen citizen citizen"


def morning_after_checking(target, **how):
    scene = Scene("classic", EIGHT, **how)
    scene.give(3, "check", target)
    scene.skip_to("discussion")
    return scene


def test_a_detective_reveals_a_find_and_keeps_one_clear_to_himself():
    assert morning_after_checking(1).lines(3) == [("claim", None, "detective"), ("report", 1, "mafia")]
    scene = morning_after_checking(5)
    assert not {topic for seed in range(TRIES) for topic, *_ in scene.lines(3, seed=seed)} & {"claim", "report"}


def test_on_trial_he_claims_and_is_acquitted():
    scene = morning_after_checking(5)
    scene.skip_to("vote")
    scene.give(1, "vote", 3)
    scene.skip_to("trial")
    assert scene.targets(6) == {"yes"}
    assert scene.lines(3, "trial") == [("claim", None, "detective"), ("report", 5, "town")]
    scene.report(3, "detective", 5, "town")
    assert scene.targets(6) == {"no"}


def test_he_contests_a_false_claim():
    scene = morning_after_checking(5)
    scene.say(1, "claim", role="detective")
    assert scene.lines(3)[0] == ("claim", None, "detective")


def test_his_last_words_hold_what_he_found():
    scene = Scene("classic", EIGHT)
    scene.give(3, "check", 2)
    scene.give(1, "kill", 3)
    scene.skip_to("discussion")
    assert scene.lines(3, "last_words") == [("report", 2, "mafia")]


def test_a_persons_report_turns_the_vote_and_he_is_guarded_and_hunted():
    scene = morning_after_checking(1, humans={3})
    scene.report(3, "detective", 1, "mafia")
    scene.skip_to("vote")
    assert [scene.targets(seat) for seat in (4, 5, 6)] == [{1}] * 3
    scene.skip_to("night")
    assert (scene.targets(4), scene.targets(2)) == ({3}, {3})


def test_a_false_report_works_and_is_punished_once_its_victim_is_shown():
    scene = morning_after_checking(5, humans={1})
    scene.report(1, "detective", 8, "mafia")
    scene.skip_to("vote")
    assert scene.targets(6) == {8}
    scene.hang(8, 4, 5, 6)
    scene.skip_to("vote")
    assert scene.targets(6) == {1}


@pytest.mark.parametrize(("level", "bluffs"), [(Level.EASY, False), (Level.NORMAL, True), (Level.HARD, True)])
def test_a_reported_mafioso_sometimes_claims_the_same_role(level, bluffs):
    contests = []
    for salt in range(TRIES):
        scene = morning_after_checking(1, level=level, salt=salt)
        scene.report(3, "detective", 1, "mafia")
        contests.append(("claim", None, "detective") in scene.lines(1, "accused"))
    assert (any(contests), all(contests)) == (bluffs, False)


def test_a_liar_keeps_to_his_role_and_has_one_new_result_after_each_night():
    scene = morning_after_checking(5)
    scene.report(1, "detective", 6, "town")
    assert scene.lines(1, "asked") == [("claim", None, "detective")]
    scene.skip_to("discussion")
    for seed in range(TRIES):
        ((topic, target, _),) = scene.lines(1, seed=seed)
        assert topic == "report"
        assert target not in (1, 6)


def test_two_allies_do_not_claim_one_role():
    for salt in range(TRIES):
        scene = morning_after_checking(2, salt=salt)
        scene.report(1, "detective", 6, "town")
        scene.report(3, "detective", 2, "mafia")
        assert ("claim", None, "detective") not in scene.lines(2, "accused")


def test_a_jester_tells_a_lie_that_will_be_found_out():
    scene = Scene("classic", f"{EIGHT} jester")
    scene.skip_to("discussion")
    assert {scene.lines(9, seed=seed)[0] for seed in range(TRIES)} == {
        ("claim", None, "detective"),
        ("claim", None, "doctor"),
    }


def test_where_claims_are_forbidden_a_find_becomes_a_call_to_vote():
    scene = Scene("hyper", "uranium enzo parker saf reddi ace salvia friend elusive nezhka", day0_recruits=0)
    scene.skip_to("night")
    scene.give(4, "talk", 9)
    scene.give(10, "hide")
    scene.skip_to("day")
    assert scene.lines(4) == [("vote", 9, None)]
