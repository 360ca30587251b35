"""The werewolf and the joker."""

import pytest

from tests.rulepacks.mayor.tables import POISON, City


@pytest.fixture
def with_wolf(first):
    return City(first, extra={"wolf": "werewolf"})


def test_the_werewolf_takes_the_role_of_the_loner_who_fell_at_the_earliest_step(with_wolf):
    city = with_wolf
    day = city.turn("prosecutor jail foe", "assassin kill mage", "leader kill their_madman", "madman stop wolf")
    assert day.told("wolf") == [f"became {city.dealt['their_madman']}"]
    assert day.told("madman") == ["role wolf werewolf"]
    assert (city["wolf"].side, city.moves("wolf")) == (city.their_side, ["stop"])


def test_he_changes_once_and_inherits_no_ban_or_stop(with_wolf):
    city = with_wolf
    city.turn("madman stop foe", "assassin kill madman")
    city.turn("boss kill mage")
    assert city.turn("wolf stop foe").told("wolf") == [city.role_of("foe")]


def test_he_stays_colourless_if_he_falls_in_the_same_turn(with_wolf):
    with_wolf.turn("leader kill mage", "assassin kill wolf")
    assert (with_wolf["wolf"].role, with_wolf["wolf"].side) == ("werewolf", "none")


def test_as_the_joker_he_moves_in_the_very_next_turn(with_wolf):
    with_wolf.turn("assassin kill joker")
    assert with_wolf.turn("wolf kill aide").out == ["aide"]


def test_the_joker_kills_in_either_team_in_every_turn(city):
    assert [city.turn(f"joker kill {name}").out for name in ("aide", "foe")] == [["aide"], ["foe"]]


def test_a_miss_tells_nothing_more_and_may_be_repeated(city):
    for _ in range(2):
        day = city.turn("joker kill mage")
        assert (day.told("joker"), day.public) == (["miss"], ["report joker none", "quiet"])


def test_his_repeat_ban_covers_the_very_next_turn_only(city):
    city.turn("joker kill foe", "doctor heal foe 1")
    assert city.refuses("joker kill foe")
    assert city.turn("joker kill foe").out == ["foe"]


def test_a_stop_costs_him_only_this_turns_move(city):
    assert city.turn("mage stop joker", "joker kill foe").out == []
    assert city.turn("joker kill foe").out == ["foe"]


@pytest.mark.parametrize(
    ("order", "armoured"),
    [("aide kill joker", "leader"), ("assassin kill joker", "assassin"), (f"doctor heal joker {POISON}", "doctor")],
)
def test_his_killer_has_armour_for_the_next_two_turns(city, order, armoured):
    city.turn(order)
    assert "armour" in city.reminders(armoured)
    night = city.turn(
        f"boss kill {armoured}", f"their_madman stop {armoured}", f"their_doctor heal {armoured} {POISON}"
    )
    assert (night.out, night.told(armoured), night.told("boss")) == ([], [], [city.role_of(armoured)])
    assert city.turn(f"mage stop {armoured}").told(armoured) == []


def test_armour_ends_with_the_second_turn(city):
    city.turn("leader kill joker")
    city.turn()
    assert city.turn("assassin kill leader").out == []
    assert city.turn("boss kill leader").out == ["leader"]


def test_armour_does_not_cover_the_turn_that_earns_it(city):
    assert city.turn("leader kill joker", "assassin kill leader").out == ["leader", "joker"]


def test_a_blow_at_a_joker_who_is_already_out_earns_nothing(city):
    city.turn("leader kill joker", "assassin kill joker")
    assert city.turn("boss kill assassin").out == ["assassin"]


def test_an_attempt_on_armour_counts_for_the_doctor(city):
    city.turn("leader kill joker")
    night = city.turn("their_prosecutor jail leader", "their_doctor heal leader 1")
    assert night.told("their_doctor") == [city.role_of("leader")]


def test_an_armoured_member_is_not_with_the_bouncer():
    city = City("day", extra={"cora": "courtesan"})
    city.turn("leader kill joker")
    night = city.turn("cora stop leader", "their_assassin kill cora", "their_doctor heal leader 1")
    assert (night.out, night.told("their_doctor")) == (["cora"], ["colour leader light"])
