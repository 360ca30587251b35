"""Targets, the team's order and the succession."""

import pytest

from tests.rulepacks.mayor.tables import City, of_kind


@pytest.mark.parametrize(
    "order",
    [
        "madman stop madman",
        "leader kill aide",
        "madman kill boss",
        "boss kill leader",
        "their_madman stop boss",
        "doctor heal boss 0",
        "doctor heal boss 7",
        "doctor heal boss",
        "leader heir aide",
        "mage haunt boss",
    ],
)
def test_an_order_outside_the_rules_is_refused(city, order):
    assert city.refuses(order)


def test_nobody_names_a_player_who_is_out(city):
    city.turn("leader kill mage")
    assert city.refuses("boss kill mage", "joker kill mage")


def test_the_leaders_order_prevails_and_the_whole_team_learns_the_role(city):
    day = city.turn("leader kill mage", "aide kill boss")
    assert day.out == ["mage"]
    assert day.told("leader") == day.told("clerk") == [city.role_of("mage")]


def test_otherwise_the_latest_order_that_was_not_withdrawn(city):
    orders = ("aide kill boss", "clerk kill foe", "aide kill mage", "leader kill rookie", "leader pass")
    assert city.turn(*orders).out == ["mage"]


def test_a_dead_leader_keeps_the_room_and_an_order_but_not_the_last_word(city):
    assert "leader" in city.turn("assassin kill leader").rooms[city.team]
    city.turn()
    day = city.turn("leader kill boss", "clerk kill mage")
    assert (day.out, day.told("leader")) == (["mage"], [city.role_of("mage")])


def test_a_repeat_ban_binds_the_whole_team_for_one_of_its_turns(city):
    city.turn("leader kill boss", "doctor heal boss 1")
    city.turn()
    assert city.reminders("clerk") == ["ban"]
    assert city.refuses("leader kill boss", "clerk kill boss")
    city.turn()
    assert city.turn("clerk kill boss").out == ["boss"]


def test_the_first_living_member_steps_up_and_only_his_team_knows(city):
    day = city.turn("leader kill boss")
    title = city.dealt["boss"]
    assert day.told("foe") == [f"became {title}"]
    assert day.told("rookie") == day.told("boss") == [f"new_leader foe {title}"]
    assert not any("foe" in fact.split() for fact in (*day.public, *day.told("leader")))


def test_an_heir_is_named_beside_the_kill_and_shown_to_the_team(first):
    city = City(first, succession="heir")
    assert city.turn("leader heir clerk", "leader kill mage").out == ["mage"]
    assert city.card("aide")[1] == {"leader": {"player": 1}, "heir": {"player": 3}, "line": {"players": (3, 2)}}
    city.turn("boss kill leader")
    assert city["clerk"].role == city.dealt["leader"]
    assert "heir" not in city.card("aide")[1]


def test_a_stopped_leader_may_name_an_heir_in_the_turn_that_he_falls(first):
    city = City(first, succession="heir")
    city.turn("madman stop boss")
    city.turn("boss heir rookie", "their_assassin kill boss")
    assert city["rookie"].role == city.dealt["boss"]


def test_a_withdrawn_or_dead_heir_leaves_it_to_the_list(first):
    city = City(first, succession="heir")
    city.turn("leader heir clerk", "leader pass", "boss heir rookie", "prosecutor jail rookie")
    city.turn("boss kill leader", "their_assassin kill boss")
    assert (city["aide"].role, city["foe"].role) == (city.dealt["leader"], city.dealt["boss"])


def test_only_the_living_leader_names_an_heir_and_only_a_living_member(first):
    city = City(first, succession="heir")
    city.turn("assassin kill leader")
    assert city.refuses("leader heir clerk", "clerk heir aide", "aide heir leader", "aide heir aide", "aide heir foe")


def test_a_lot_may_pick_any_living_member():
    chosen = set()
    for seed in range(10):
        day = City("day", seed=seed, succession="lot").turn("leader kill boss")
        chosen |= {name for name in ("boss", "foe", "rookie") if of_kind("became", day.told(name))}
    assert chosen == {"foe", "rookie"}
