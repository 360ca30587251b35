from tests.rulepacks.cattani.tables import ALWAYS_RUNS, accuse, condemn, earned, night, table, wallets

TOWN = "ann bob cat mafioso second inspector"


def test_a_removed_seats_action_is_void_and_the_turn_passes_on():
    at = table(TOWN)
    morning = night(at, "mafioso bomb ann", "mafioso removed")
    assert morning.public == ["quiet_night", "out mafioso mafioso"]
    assert night(at, "second bomb ann").out == ["ann"]


def test_a_removed_seat_has_no_earnings_and_no_win():
    at = table("inspector tramp mafioso ann")
    night(at, "tramp check mafioso")
    end = night(at, "tramp removed", "inspector kill mafioso")
    assert (end.winners, wallets(at)) == (["inspector", "ann"], {"inspector": 40, "ann": 30})


def test_a_removed_citizen_does_not_join_justice():
    morning = night(table(TOWN), "inspector check ann", "ann removed")
    assert (morning.rooms["justice"], morning.told("inspector")) == (["inspector"], ["role ann citizen"])


def test_a_removed_clients_contract_stays_open_until_its_target_is_removed_too():
    at = table(TOWN, wallets={"ann": 9})
    night(at, "ann contract hitman bob 9", "ann removed")
    assert wallets(at) == {}
    at.play("day", "bob removed")
    assert wallets(at) == {"ann": 9}


def test_a_removed_leader_of_the_vote_is_not_tried_and_nor_is_the_next():
    at = table(TOWN)
    night(at)
    day = at.play("day", "ann vote bob", "cat vote bob", "mafioso vote ann", "bob removed")
    assert (day.public, at.game.phase) == (["out bob citizen"], "night")


def test_there_is_no_trial_of_someone_removed_during_his_defence():
    at = table(TOWN)
    accuse(at, "bob", by="ann")
    assert (at.play("defence", "bob removed").out, at.game.phase) == (["bob"], "night")


def test_someone_removed_at_his_trial_is_not_hanged_but_verdicts_still_earn():
    at = table(TOWN)
    accuse(at, "second", by="ann")
    trial = at.play("trial", "ann verdict yes", "bob verdict yes", "second removed")
    assert (trial.public, earned(at)) == (["out second mafioso"], {"ann": 5, "bob": 5})


def test_a_removed_seat_is_not_made_the_catcher_and_a_removed_catcher_catches_nobody():
    at = table(TOWN, options=ALWAYS_RUNS)
    accuse(at, "second", by="ann")
    assert at.play("trial", "ann removed", "bob verdict yes", "cat verdict yes").told("bob") == ["chase second"]
    assert at.play("chase", "bob catch", "bob removed").public == ["escaped second", "out bob citizen"]


def test_a_removed_runner_is_neither_caught_nor_escaped():
    at = table(TOWN, options=ALWAYS_RUNS)
    condemn(at, "second", "bob cat")
    assert at.play("chase", "ann catch", "second removed").public == ["out second mafioso"]
    assert "ann" not in earned(at)


def test_removing_the_last_mafioso_ends_the_game_when_the_day_is_over():
    at = table("ann bob cat mafioso")
    night(at)
    assert at.play("day", "ann vote bob", "mafioso removed").outcome is None
    assert at.play("trial").outcome == "town"


def test_a_removal_breaks_the_quiet():
    at = table(TOWN, options={"quiet_rounds": 1})
    night(at, "ann removed")
    assert at.play("day").outcome is None
