from itertools import permutations

import pytest

from tests.rulepacks.cattani.tables import night, of_kind, refused, table

EVERYONE = "inspector tramp doctor mafioso journalist lawyer maniac courtesan hacker hitman thief ann bob"


@pytest.mark.parametrize(
    "move",
    ["inspector check", "inspector kill", "tramp check", "mafioso kill", "maniac kill", "courtesan visit", "thief rob"],
)
def test_most_roles_cannot_name_themselves(move):
    order = f"{move} {move.split()[0]}"
    assert refused(table(EVERYONE), "night", order) == [order]


def test_the_doctor_and_the_lawyer_may_name_themselves():
    assert refused(table(EVERYONE), "night", "doctor heal doctor", "lawyer defend lawyer") == []


def test_the_dead_neither_move_nor_are_named():
    at = table(EVERYONE, wallets={"tramp": 500})
    night(at, "maniac kill tramp")
    at.play("day")
    assert at.moves("tramp") == []
    assert refused(at, "night", "doctor heal tramp", "tramp pass") == ["doctor heal tramp", "tramp pass"]


def test_the_inspector_has_one_night_action_and_the_later_stands():
    morning = night(table(EVERYONE), "inspector check ann", "inspector kill bob")
    assert (morning.out, morning.told("inspector")) == (["bob"], [])


def test_a_pass_withdraws_the_night_action():
    assert night(table(EVERYONE), "maniac kill ann", "maniac pass", "ann pass").public == ["quiet_night"]


def test_two_who_shoot_each_other_both_die():
    assert night(table(EVERYONE), "inspector kill maniac", "maniac kill inspector").out == ["inspector", "maniac"]


def test_a_checker_who_dies_tonight_still_learns_the_role_and_he_alone():
    morning = night(table(EVERYONE), "journalist check thief", "maniac kill journalist")
    assert "role thief thief" in morning.told("journalist")
    assert morning.told("mafioso") == morning.told("thief") == []


def test_the_courtesans_client_does_nothing_and_she_learns_his_role():
    morning = night(table(EVERYONE), "maniac kill ann Boo", "courtesan visit maniac")
    assert morning.public == ["deed courtesan", "quiet_night"]
    assert (morning.told("maniac"), morning.told("courtesan")) == (["blocked"], ["role maniac maniac"])


def test_a_client_who_withdrew_his_action_is_told_nothing():
    assert night(table(EVERYONE), "maniac kill ann", "maniac pass", "courtesan visit maniac").told("maniac") == []


def test_the_courtesans_client_keeps_his_contract_and_his_newspaper():
    at = table(EVERYONE, wallets={"journalist": 9})
    morning = night(at, "courtesan visit journalist", "journalist contract hitman ann 9", "hitman kill ann")
    assert (morning.out, morning.told("journalist")) == (["ann"], [])
    assert "newspaper Extra" in at.play("day", "journalist publish Extra").public


@pytest.mark.parametrize("move", ["inspector check", "tramp check", "hacker hack"])
@pytest.mark.parametrize("guest", ["ann", "doctor"])
def test_an_identified_citizen_or_doctor_joins_justice(move, guest):
    morning = night(table(EVERYONE), f"{move} {guest}")
    assert morning.rooms["justice"] == ["inspector", "tramp", guest]
    assert morning.told(guest) == ["admitted"]


@pytest.mark.parametrize(
    "orders",
    [["journalist check ann"], ["courtesan visit ann"], ["tramp check thief"], ["tramp check ann", "maniac kill ann"]],
)
def test_nobody_else_joins_justice(orders):
    assert night(table(EVERYONE), *orders).rooms["justice"] == ["inspector", "tramp"]


def test_a_citizen_joins_justice_once_and_though_his_checker_has_died():
    at = table(EVERYONE)
    assert night(at, "tramp check ann", "maniac kill tramp").rooms["justice"] == ["inspector", "ann"]
    assert night(at, "inspector check ann").told("ann") == []


def test_a_heal_stops_every_shot_even_if_the_doctor_dies():
    orders = ["doctor heal ann", "mafioso kill ann", "inspector kill ann", "maniac kill doctor"]
    morning = night(table(EVERYONE), *orders)
    assert (morning.out, of_kind("saved", morning.public)) == (["doctor"], ["saved ann"])


@pytest.mark.parametrize(
    ("second_night", "may_heal_again"),
    [
        (["doctor heal ann"], False),
        (["doctor heal bob"], True),
        ([], True),
        (["doctor heal ann", "courtesan visit doctor"], True),
    ],
)
def test_only_an_unbroken_row_bars_a_third_heal(second_night, may_heal_again):
    at = table(EVERYONE)
    night(at, "doctor heal ann")
    night(at, *second_night)
    assert (night(at, "doctor heal ann", allow_refusals=True).refused == []) is may_heal_again


def test_the_report_tells_each_deed_with_its_phrase_and_names_only_what_it_must():
    orders = [
        "mafioso kill ann 'Sleep well'",
        "inspector check bob Papers",
        "tramp check maniac",
        "thief rob bob ''",
        "doctor heal bob 'Say ah'",
    ]
    assert night(table(EVERYONE), *orders).public == [
        "deed thief",
        "checked maniac",
        "deed inspector",
        "phrase inspector Papers",
        "killed ann mafioso",
        "phrase mafioso Sleep well",
        "deed doctor",
        "phrase doctor Say ah",
        "out ann citizen",
    ]


def test_the_report_shows_neither_who_sits_where_nor_who_moved_first():
    orders = {"thief": "thief rob ann", "maniac": "maniac kill bob", "tramp": "tramp check ann"}
    reports = [
        night(table(f"{' '.join(names)} ann bob"), *map(orders.get, names)).public for names in permutations(orders)
    ]
    assert all(report == reports[0] for report in reports)


def test_a_failed_deed_still_prints_its_phrase():
    assert "phrase maniac Boo" in night(table(EVERYONE), "maniac kill ann Boo", "doctor heal ann").public


@pytest.mark.parametrize(
    ("name", "phrase", "is_refused"),
    [
        ("ann", "ANN!", True),
        ("ann", "so long_ann_", True),
        ("ann", "Annie, and then ann", True),
        ("ann", "Annie cannot, nor ann2", False),
        ("ann", "bob is next", False),
        ("Юля", "Прощай, ЮЛЯ.", True),
        ("Юля", "Юляша", False),
        ("a.n", "ann", False),
        ("(x)", "bye (X)", True),
    ],
)
def test_a_phrase_may_not_hold_the_targets_whole_name(name, phrase, is_refused):
    assert bool(refused(table(f"maniac {name} bob cat"), "night", f"maniac kill {name} '{phrase}'")) is is_refused
