"""The deal, the opening, the report and the end."""

from collections import Counter

import pytest

from rulepacks.mayor import PACK
from tests.rulepacks.mayor.tables import City, of_kind
from tgmafia.engine import Speech
from tgmafia.testing import Table


def small_table(seed=0, first="day", **roles):
    return Table(PACK, seed=seed, options={"first": first}, ann="mayor", bob="don", **roles)


@pytest.mark.parametrize("size", range(6, 27))
def test_a_deal_is_mirrored_with_one_colourless_role_in_an_odd_seat(size):
    roles = Counter(PACK.cast(size, {}))
    sides = Counter(PACK.role(role).side for role in roles.elements())
    assert (sides["light"], sides["dark"], sides["none"]) == (size // 2, size // 2, size % 2)
    assert roles["deputy"] == roles["mafioso"] >= 1


@pytest.mark.parametrize(
    ("roles", "reason"),
    [
        ("mayor don", None),
        ("mayor don deputy deputy joker werewolf", None),
        ("mayor mafioso", "leaders"),
        ("mayor don don", "leaders"),
        ("mayor don thug thug", "twins"),
    ],
)
def test_a_game_needs_one_leader_for_each_team_and_no_loner_twice(roles, reason):
    assert PACK.unplayable(roles.split()) == reason


def test_the_opening_lot_is_announced_and_falls_either_way():
    firsts = set()
    for seed in range(12):
        table = small_table(seed, "lot")
        opening = table.play("introductions")
        assert [(fact.kind, fact.wording) for fact in opening.record.facts] == [("lot", table.game.phase)]
        firsts.add(table.game.phase)
    assert firsts == {"day", "night"}


def test_a_round_is_counted_from_the_turn_that_came_first(city):
    rounds = []
    for _ in range(4):
        rounds.append(city.game.round)
        city.turn()
    assert rounds == [1, 1, 2, 2]


def test_all_but_the_werewolf_may_introduce_their_role():
    table = small_table(wes="werewolf")
    orders = ("ann introduce Draft", "ann introduce Hello", "wes introduce Grr")
    opening = table.play("introductions", *orders, allow_refusals=True)
    assert (opening.public, opening.refused) == (["introduction mayor Hello"], ["wes introduce Grr"])


def test_introductions_do_not_follow_seat_order():
    orders = ("ann introduce A", "bob introduce B")
    assert len({small_table(seed).play("introductions", *orders).public[0] for seed in range(12)}) == 2


def test_the_report_goes_step_by_step_with_stories_and_then_names_the_fallen_in_seat_order(city):
    day = city.turn(
        "assassin kill aide",
        {"order": "clerk kill their_madman", "text": "So be it"},
        "prosecutor pardon mage",
        {"order": "mage stop foe", "text": "Abra"},
    )
    assert day.public == [
        city.report("mage", "foe"),
        f"story {city.dealt['mage']} Abra",
        city.report("prosecutor"),
        city.report(city.team, "their_madman"),
        f"story {city.team} So be it",
        city.report("assassin", "aide"),
        f"out aide {city.dealt['aide']}",
        f"out their_madman {city.dealt['their_madman']}",
    ]


def test_a_move_that_is_not_made_has_no_report_and_no_story(city):
    day = city.turn("madman stop assassin", {"order": "assassin kill mage", "text": "Boo"})
    assert day.public == [city.report("madman", "assassin"), "quiet"]


def test_a_side_wins_with_its_loners_its_dead_and_the_living_colourless():
    table = small_table(cat="madman", dan="thug", joe="joker", eve="assassin")
    day = table.play("day", "ann kill bob", "eve kill cat")
    assert (day.outcome, day.winners) == ("light", ["ann", "cat", "joe", "eve"])


def test_the_turn_is_played_out_so_both_teams_can_fall():
    day = small_table(joe="joker").play("day", "ann kill bob", "joe kill ann")
    assert (day.outcome, day.winners) == ("draw", [])


def test_the_werewolf_changes_sides_before_the_winners_are_counted():
    table = small_table(pru="prosecutor", dan="thug", wes="werewolf")
    assert table.play("day", "pru jail bob", "ann kill dan").winners == ["ann", "pru"]


def test_nobody_is_muted_and_anyone_may_pass(city):
    city.turn("leader kill foe", "assassin kill mage")
    assert PACK.speech(city.game) == Speech()
    assert city.turn("foe pass", "mage pass", "leader pass").refused == []


def test_the_fallen_may_move_in_their_teams_turn_and_as_ghosts_by_night():
    city = City("day")
    assert not PACK.fallen_may_move(city.game)
    city.turn("leader kill mage")
    assert PACK.fallen_may_move(city.game)
    city.turn()
    assert not PACK.fallen_may_move(city.game)
    city.turn("assassin kill aide")
    city.turn()
    assert PACK.fallen_may_move(city.game)


def test_a_removed_leader_gives_no_order_loses_his_room_and_is_succeeded(city):
    day = city.turn("aide kill mage", "leader kill boss", "leader removed")
    assert day.out == ["leader", "mage"]
    assert day.rooms[city.team] == ["aide", "clerk"]
    assert city["aide"].role == city.dealt["leader"]


def test_a_removed_loner_sets_nothing_off_even_if_he_is_killed_as_he_leaves():
    city = City("day", extra={"wolf": "werewolf"})
    day = city.turn("joker removed", "mage removed", "leader kill joker")
    assert len(of_kind("out", day.public)) == 2
    assert (city["wolf"].role, city.moves("mage"), city.moves("joker")) == ("werewolf", [], [])
    assert city.turn("boss kill leader").out == ["leader"]


def test_a_removal_during_the_introductions_can_end_the_game():
    assert small_table().play("introductions", "bob removed").winners == ["ann"]
