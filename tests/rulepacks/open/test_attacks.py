"""Attacks and what they meet; lovers and recruits."""

import pytest

from tests.rulepacks.open.tables import hang, next_night, night, town

SEATS = {
    "doc": "doctor",
    "jai": "jailkeeper",
    "gua": "bodyguard",
    "ard": "side: town, abilities: [guard], traits: {armour: 1}",
    "mac": "side: town, traits: [macho]",
    "bul": "bulletproof",
    "bom": "bomb",
    "par": "paranoid",
    "vig": "vigilante",
    "str": "strongman",
    "blo": "blocker",
    "shi": "rolestopper",
    "cop": "cop",
}


@pytest.mark.parametrize(
    ("ruling", "orders", "out"),
    [
        ("protection stops every attack", ["goo kill uma", "vig shoot uma", "doc protect uma"], ""),
        ("a jail protects", ["goo kill uma", "jai jail uma"], ""),
        ("a macho takes no help", ["goo kill mac", "doc protect mac", "jai jail mac", "gua guard mac"], "mac"),
        ("the lowest seat guards", ["goo kill uma", "ard guard uma", "gua guard uma"], "gua"),
        ("protection comes before a guard", ["goo kill uma", "gua guard uma", "doc protect uma"], ""),
        ("a protected guard lives", ["goo kill uma", "gua guard uma", "doc protect gua"], ""),
        ("an attack is passed on once", ["goo kill uma", "gua guard uma", "ard guard gua"], "gua"),
        ("a guard's armour counts", ["goo kill uma", "ard guard uma"], ""),
        ("a guard comes before armour", ["goo kill bul", "gua guard bul"], "gua"),
        ("the unstoppable skip all three", ["str kill bul", "doc protect bul", "gua guard bul"], "bul"),
        ("a bomb takes a protected attacker", ["vig shoot bom", "doc protect vig"], "bom vig"),
        ("a bomb takes every attacker", ["vig shoot bom", "goo kill bom"], "bom vig goo"),
        ("a guarded bomb stays whole", ["vig shoot bom", "gua guard bom"], "gua"),
        ("the dead still shoot", ["vig shoot goo", "goo kill vig"], "vig goo"),
        ("an ambush cannot be blocked", ["blo block par", "cop check par"], "blo cop"),
        ("an ambush meets protection", ["cop check par", "doc protect cop"], ""),
        ("an ambush hits one who is closed", ["cop check par", "shi shield cop"], "cop"),
        ("a failed move visits nobody", ["cop check par", "blo block cop"], ""),
        ("an ambush stops no attack", ["goo kill par"], "par goo"),
    ],
)
def test_what_an_attack_meets(ruling, orders, out):
    assert night(SEATS, *orders).out == out.split(), ruling


def test_one_charge_of_armour_lasts_a_night_and_protection_saves_it():
    table = town(**SEATS)
    assert table.play("night", "goo kill bul", "doc protect bul").out == []
    assert next_night(table, "goo kill bul", "vig shoot bul").out == []
    assert next_night(table, "goo kill bul").out == ["bul"]


def test_a_mafioso_who_guards_his_own_victim_dies():
    assert night({"ann": "side: mafia, abilities: [guard]"}, "ann guard uma", "ann kill uma").out == ["ann"]


@pytest.mark.parametrize(
    ("orders", "role", "alive"),
    [
        (["goo kill cur"], "goon", True),
        (["str kill cur"], "goon", True),
        (["goo kill cur", "lea recruit cur"], "goon", True),
        (["goo kill cur", "doc protect cur"], "cursed", True),
        (["vig shoot cur"], "cursed", False),
        (["goo kill cur", "vig shoot cur"], "cursed", False),
        (["lea recruit cur"], "cultist", True),
        (["lea recruit cur", "vig shoot cur"], "cursed", False),
    ],
)
def test_the_cursed_and_the_recruited_turn_only_if_they_live(orders, role, alive):
    table = town(cur="cursed", str="strongman", lea="cult_leader", doc="doctor", vig="vigilante")
    dawn = table.play("night", *orders)
    assert (table["cur"].role, table["cur"].alive) == (role, alive)
    assert (f"became {role}" in dawn.told("cur")) is (role != "cursed")


def test_only_the_town_is_recruited_and_nobody_is_told_of_a_miss():
    dawn = night({"lea": "cult_leader"}, "lea recruit goo")
    assert (dawn.rooms["cult"], dawn.told("lea"), dawn.told("goo")) == (["lea"], [], [])


def test_a_recruit_is_still_seen_as_he_was_at_nightfall():
    dawn = night({"lea": "cult_leader", "cop": "cop"}, "lea recruit uma", "cop check uma")
    assert (dawn.rooms["cult"], dawn.told("cop")) == (["lea", "uma"], ["side uma town"])


def test_links_hold_at_once_and_deaths_run_down_the_chain():
    seats = {"cup": "cupid", "ero": "cupid", "doc": "doctor"}
    dawn = night(seats, "cup link uma vic", "ero link vic wes", "goo kill uma", "doc protect vic")
    assert dawn.out == ["uma", "vic", "wes"]
    assert dawn.told("vic")[:2] == ["lover uma", "lover wes"]


def test_a_lover_follows_the_hanged_and_sets_off_nothing():
    table = town(cup="cupid", ave="avenger")
    table.play("night", "cup link uma ave")
    assert (hang(table, "uma").out, table.game.phase) == (["ave", "uma"], "night")


def test_lovers_stay_lovers_in_a_new_role():
    table = town(cup="cupid", lea="cult_leader")
    table.play("night", "cup link uma vic", "lea recruit uma")
    assert hang(table, "vic").out == ["uma", "vic"]


def test_a_removed_player_sets_off_no_bomb_and_no_grief():
    dawn = night({"cup": "cupid", "bom": "bomb"}, "cup link bom uma", "goo kill bom", "bom removed")
    assert dawn.out == ["bom"]


def test_the_dead_leave_in_seat_order_and_in_the_same_words():
    dawn = night({"bom": "bomb", "har": "harlot"}, "goo kill bom", "har block goo", "goo pass")
    other = night({"bom": "bomb", "har": "harlot"}, "goo kill bom")
    assert (dawn.public, other.public) == (["out har harlot"], ["out bom bomb", "out goo goon"])
    assert len({fact.wording for each in (dawn, other) for fact in each.record.facts if fact.kind == "out"}) == 1
