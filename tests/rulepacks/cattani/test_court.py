import pytest

from rulepacks.cattani import PACK
from tests.rulepacks.cattani.tables import ALWAYS_RUNS, accuse, condemn, earned, night, of_kind, refused, table
from tgmafia.engine import Give, step

COURT = "ann bob cat mafioso lawyer journalist"


def at_daybreak(names=COURT, **rest):
    at = table(names, **rest)
    night(at)
    return at


def settled_after_each(game, *orders):
    settled = []
    for order in orders:
        game = step(PACK, game, order).game
        settled.append(PACK.is_settled(game))
    return settled


def test_the_journalist_publishes_once_a_day_unsigned_and_still_votes():
    at = at_daybreak()
    orders = ["journalist publish 'ann did it'", "journalist pass", "journalist publish More", "journalist vote ann"]
    day = at.play("day", *orders, allow_refusals=True)
    assert (day.public, day.refused) == (["newspaper ann did it", "accused ann"], ["journalist publish More"])


@pytest.mark.parametrize(
    ("votes", "accused"),
    [
        (["ann vote bob"], ["accused bob"]),
        (["ann vote bob", "cat vote bob", "bob sleep", "mafioso vote ann"], ["accused bob"]),
        (["ann vote bob", "bob pass", "cat pass"], ["accused bob"]),
        (["ann vote bob", "bob vote ann"], []),
        (["ann vote bob", "bob sleep"], []),
        (["ann vote bob", "bob sleep", "cat sleep"], []),
        ([], []),
    ],
)
def test_only_a_player_with_the_most_votes_is_accused(votes, accused):
    at = at_daybreak()
    assert of_kind("accused", at.play("day", *votes).public) == accused
    assert at.game.phase == ("defence" if accused else "night")


def test_a_vote_is_final_and_never_for_oneself_but_a_pass_is_no_vote():
    orders = ["ann vote ann", "ann pass", "ann sleep", "ann pass", "ann vote bob"]
    assert refused(at_daybreak(), "day", *orders) == ["ann vote ann", "ann vote bob"]


def test_only_the_accused_speaks_in_his_defence_and_the_chat_is_open_at_night():
    at = table(COURT)
    night(at, "mafioso kill cat")
    accuse(at, "bob", by="ann")
    assert PACK.speech(at.game).out_of_turn == (1, 4, 5, 6)
    at.play("trial")
    speech = PACK.speech(at.game)
    assert (speech.out, speech.asleep, speech.out_of_turn) == ((3,), (), ())


def test_a_verdict_is_final_and_the_accused_has_none():
    at = table(COURT)
    accuse(at, "bob", by="ann")
    orders = ["bob verdict no", "ann verdict no", "ann verdict yes", "cat verdict maybe"]
    assert refused(at, "trial", *orders) == ["bob verdict no", "ann verdict yes", "cat verdict maybe"]


@pytest.mark.parametrize(
    ("size", "yes", "no", "hangs"),
    [(6, 2, 1, True), (6, 2, 2, False), (6, 1, 0, False), (7, 2, 0, False), (7, 3, 2, True), (9, 3, 0, True)],
)
def test_a_hanging_takes_a_majority_that_is_a_third_of_the_living(size, yes, no, hangs):
    jurors = [f"juror{number}" for number in range(size - 2)]
    at = table(f"mafioso bob {' '.join(jurors)}")
    accuse(at, "bob", by="mafioso")
    answers = ["yes"] * yes + ["no"] * no
    trial = at.play("trial", *(f"{juror} verdict {answer}" for juror, answer in zip(jurors, answers, strict=False)))
    assert trial.public == [f"count {yes} {no}", "out bob citizen" if hangs else "acquitted bob"]


def test_the_lawyers_client_of_last_night_neither_hangs_nor_runs():
    at = table(f"{COURT} inspector", options=ALWAYS_RUNS)
    night(at, "lawyer defend bob", "inspector kill lawyer")
    assert condemn(at, "bob", "ann cat").public == ["count 2 0", "defended bob"]
    assert earned(at)["lawyer"] == 40
    assert "running bob" in condemn(at, "bob", "ann cat").public


def test_a_blocked_lawyer_has_no_client():
    at = table(f"{COURT} courtesan")
    night(at, "lawyer defend bob", "courtesan visit lawyer")
    assert condemn(at, "bob", "ann cat mafioso").out == ["bob"]


def test_one_other_player_is_told_of_a_run_and_he_alone_can_catch():
    at = table(COURT, options=ALWAYS_RUNS)
    trial = condemn(at, "ann", "cat mafioso")
    assert {name: trial.told(name) for name in COURT.split() if trial.told(name)} == {"bob": ["chase ann"]}
    chase = at.play("chase", "cat catch", "bob catch", "bob pass", "bob catch", allow_refusals=True)
    assert (chase.refused, chase.public) == (["cat catch", "bob catch"], ["caught ann", "out ann citizen"])
    assert earned(at) == {"bob": 20, "cat": 5, "mafioso": 15}


def test_an_uncaught_runner_plays_on_unknown_and_earns_his_judges_nothing_more():
    at = table(COURT, options=ALWAYS_RUNS)
    condemn(at, "mafioso", "ann bob")
    assert at.play("chase").public == ["escaped mafioso"]
    assert (at.game.phase, earned(at)) == ("night", {"ann": 5, "bob": 5})


def test_each_part_of_the_proceedings_is_settled_when_nobody_has_more_to_say():
    at = at_daybreak("ann bob mafioso", options=ALWAYS_RUNS)
    assert settled_after_each(at.game, Give(1, "sleep"), Give(2, "vote", (1,)), Give(3, "sleep")) == [0, 0, 1]
    accuse(at, "bob", by="ann")
    assert not PACK.is_settled(at.game)
    at.play("defence")
    assert settled_after_each(at.game, Give(1, "verdict", ("no",)), Give(3, "verdict", ("no",))) == [False, True]
    at.play("trial", "ann verdict yes")
    assert not PACK.is_settled(at.game)
    assert settled_after_each(at.game, Give(1, "catch")) == [True]


def test_a_night_is_not_settled_by_the_last_secret_move():
    at = table("ann bob mafioso")
    at.play("roll_call")
    assert settled_after_each(at.game, Give(3, "kill", (1,))) == [False]
