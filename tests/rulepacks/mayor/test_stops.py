"""The sequence of steps, and stops."""

import pytest

from tests.rulepacks.mayor.tables import of_kind


def test_whoever_is_out_before_his_step_makes_no_move(city):
    day = city.turn("leader kill assassin", "assassin kill mage")
    assert (day.out, of_kind("role", day.told("assassin"))) == (["assassin"], [])


def test_a_move_stands_though_its_mover_dies_later(city):
    assert city.turn("prosecutor jail foe", "leader kill prosecutor").out == ["foe", "prosecutor"]


def test_a_move_on_someone_who_has_just_gone_out_only_tells_his_role(city):
    day = city.turn("prosecutor jail boss", "madman stop boss", "joker kill boss")
    assert day.told("madman") == day.told("joker") == [city.role_of("boss")]
    assert len(of_kind("out", day.public)) == 1
    assert city.moves("foe") == ["kill"]


@pytest.mark.parametrize("stopper", ["mage", "madman", "bouncer"])
def test_a_stop_costs_a_later_step_this_turns_move_which_may_be_repeated(city, stopper):
    day = city.turn(f"{stopper} stop assassin", "assassin kill aide")
    assert (day.out, day.told("assassin"), day.told(stopper)) == ([], ["stopped"], [city.role_of("assassin")])
    city.turn()
    assert city.turn("assassin kill aide").out == ["aide"]


@pytest.mark.parametrize(("stopper", "target"), [("madman", "mage"), ("madman", "prosecutor"), ("bouncer", "leader")])
def test_a_stop_on_an_earlier_step_costs_nothing_now_or_later(city, stopper, target):
    assert city.turn(f"{stopper} stop {target}").told(target) == []
    city.turn()
    assert city.moves(target) != []


@pytest.mark.parametrize("target", ["their_assassin", "their_doctor"])
def test_a_stop_on_the_other_turn_costs_the_very_next_move_only(city, target):
    assert city.turn(f"mage stop {target}").told(target) == ["stopped"]
    assert (city.moves(target), city.reminders(target)) == ([], [])
    city.turn()
    city.turn()
    assert city.moves(target) != []


def test_a_stop_may_be_repeated_only_after_a_turn_without_it(city):
    city.turn("madman stop foe")
    city.turn()
    assert city.refuses("madman stop foe")
    city.turn()
    assert city.turn("madman stop foe").told("madman") == [city.role_of("foe")]


def test_a_stop_is_told_once_even_for_a_move_already_lost(city):
    city.turn("madman stop their_assassin")
    assert city.turn("their_madman stop their_assassin").told("their_assassin") == ["stopped"]
    assert city.turn("mage stop joker", "bouncer stop joker").told("joker") == ["stopped"]


def test_a_loner_who_goes_out_is_not_told_of_his_stop(city):
    day = city.turn(
        "madman stop assassin", "leader kill assassin", "mage stop their_madman", "doctor heal their_madman 6"
    )
    assert day.told("assassin") == day.told("their_madman") == ["ghost"]


def test_a_stop_on_its_leader_costs_this_turns_team_its_move_though_he_dies(city):
    day = city.turn("mage stop leader", "aide kill boss", "assassin kill leader")
    assert day.out == ["leader"]
    assert all("stopped" in day.told(name) for name in ("leader", "aide", "clerk"))


def test_a_stop_on_the_enemy_leader_leaves_even_his_dead_without_an_order(city):
    assert city.turn("bouncer stop boss", "leader kill foe").told("foe") == ["stopped"]
    assert city.refuses("boss kill mage", "foe kill mage", "rookie kill mage")


def test_a_stop_on_an_ordinary_member_costs_nothing(city):
    day = city.turn("mage stop aide", "aide kill joker", "madman stop foe")
    assert (day.out, day.told("foe"), city.moves("foe")) == (["joker"], [], ["kill"])


def test_a_stopped_leader_who_goes_out_leaves_his_team_free(city):
    city.turn("madman stop boss", "leader kill boss")
    assert city.moves("foe") == ["kill"]


@pytest.mark.parametrize("departure", ["leader kill boss", "boss removed"])
def test_a_stopped_member_who_leads_by_the_next_turn_stops_his_team(city, departure):
    assert "stopped" in city.turn("madman stop foe", departure).told("rookie")
    assert city.moves("rookie") == []
