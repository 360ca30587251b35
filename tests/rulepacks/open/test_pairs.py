"""Where two rules meet."""

import pytest

from tests.rulepacks.open.tables import by_day, hang, next_night, night, refused, town

SEATS = {
    "par": "paranoid",
    "rag": "side: town, traits: [ambush, unstoppable]",
    "bom": "side: town, abilities: [check], traits: [bomb]",
    "cur": "side: town, abilities: [guard], traits: [cursed]",
    "wea": "side: town, abilities: {check: {weak: yes}}, traits: {bomb: yes, armour: 1}",
    "her": "side: town, abilities: {shield: [self]}, traits: [ascetic]",
    "com": "side: mafia, abilities: [commute]",
    "nin": "ninja",
    "str": "strongman",
    "doc": "doctor",
    "gua": "bodyguard",
    "shi": "rolestopper",
    "dri": "driver",
    "cup": "cupid",
}


@pytest.mark.parametrize(
    ("ruling", "orders", "out"),
    [
        ("an ambush sets off a bomb", ["bom check par"], "par bom"),
        ("an ambush sees the unseen", ["nin kill par"], "par nin"),
        ("an ambush meets a guard", ["doc protect par", "gua guard doc"], "gua"),
        ("an unstoppable ambush skips protection", ["gua guard rag", "doc protect gua"], "gua"),
        ("an ambush turns no cursed visitor", ["cur guard par"], "cur"),
        ("a driver visits both", ["dri swap uma par"], "dri"),
        ("a moved move visits where it lands", ["doc protect uma", "dri swap uma par"], "doc dri"),
        ("no armour saves the weak, and no bomb goes off", ["wea check goo"], "wea"),
        ("an ascetic takes no protection", ["goo kill her", "doc protect her", "shi shield her"], "her"),
        ("but may shield himself", ["goo kill her", "her shield her"], ""),
        ("a link fails at either closed door", ["cup link uma her", "goo kill uma"], "uma"),
        ("a guard's lover follows him", ["cup link gua vic", "gua guard uma", "goo kill uma"], "gua vic"),
        ("a commuter's own kill goes ahead", ["com commute", "com kill uma"], "uma"),
        ("a swap fails on a commuter", ["com commute", "dri swap com uma", "goo kill uma"], "uma"),
    ],
)
def test_who_dies(ruling, orders, out):
    assert night(SEATS, *orders).out == out.split(), ruling


@pytest.mark.parametrize("orders", [["cur guard uma", "goo kill uma"], ["str kill cur", "doc protect cur"]])
def test_a_curse_meets_a_kill_that_was_passed_on_or_is_unstoppable(orders):
    dawn = night(SEATS, *orders)
    assert (dawn.out, dawn.told("cur")) == ([], ["became goon"])


def test_a_recruited_heir_inherits_nothing():
    dawn = night({"cop": "cop", "dep": "deputy", "lea": "cult_leader"}, "lea recruit dep", "goo kill cop")
    assert dawn.told("dep") == ["became cultist"]


def test_a_turned_goon_keeps_a_stranger_out_of_the_room():
    dawn = night({"law": "lawyer", "cur": "cursed", "vig": "vigilante"}, "goo kill cur", "vig shoot goo")
    assert dawn.rooms["mafia"] == ["cur"]


def test_a_stranger_who_was_admitted_stays_when_the_mafia_grows():
    table = by_day(law="lawyer", cur="cursed")
    hang(table, "goo")
    assert table.play("night", "law kill cur").rooms["mafia"] == ["law", "cur"]


def test_a_new_role_brings_its_own_armour():
    table = town(bul="bulletproof", ann="side: town, traits: {armour: 1, heir: bulletproof}")
    table.play("night", "goo kill ann")
    hang(table, "bul")
    assert table.play("night", "goo kill ann").out == []


def test_a_pardon_denies_a_jester_his_win_and_an_avenger_his_revenge():
    table = by_day(ann="side: town, traits: {pardons: 1, jester: yes, vengeful: yes}")
    assert (hang(table, "ann").told("ann"), table.game.phase) == ([], "night")


def test_a_distraction_lasts_one_day_in_a_nightless_game():
    table = town(options={"nightless": True}, sil="silencer")
    table.play("night", "sil distract uma")
    assert [refused(table, "vote", "uma vote vic") for _ in range(2)] == [["uma vote vic"], []]


def test_an_heir_counts_nights_from_the_start_of_the_game():
    table = town(cup="cupid", ann="side: town, traits: {heir: cupid}")
    table.play("night", "goo kill cup")
    assert next_night(table, "ann link uma vic", allow_refusals=True).refused == ["ann link uma vic"]
