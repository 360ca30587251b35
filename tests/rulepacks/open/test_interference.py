"""Which moves work, and where they land."""

import pytest

from tests.rulepacks.open.tables import night, reasons
from tgmafia.chronicle import History, as_html
from tgmafia.referee import adjudicate, read_game_file
from tgmafia.texts import Html, Narrator, plain

SEATS = {
    "cop": "cop",
    "blo": "blocker",
    "mab": "mafia_blocker",
    "jai": "jailkeeper",
    "red": "redirector",
    "dri": "driver",
    "shi": "rolestopper",
    "com": "commuter",
    "her": "hermit",
    "str": "strongman",
    "par": "parity_cop",
}


@pytest.mark.parametrize(
    ("orders", "answer", "reason"),
    [
        (["cop check goo", "blo block cop"], "no_result", "blocked-block"),
        (["cop check goo", "jai jail cop"], "no_result", "blocked-jail"),
        (["cop check goo", "shi shield goo"], "no_result", "turned_away-shield"),
        (["cop check com", "com commute"], "no_result", "turned_away-commute"),
        (["cop check her"], "no_result", "turned_away-ascetic"),
        (["cop check uma", "dri swap uma goo"], "side uma mafia", "moved-swap"),
        (["cop check uma", "red redirect cop goo"], "side uma mafia", "moved-redirect"),
        (["cop check goo", "jai jail goo"], "side goo mafia", "worked"),
    ],
)
def test_each_kind_of_interference_is_felt_and_explained(orders, answer, reason):
    dawn = night(SEATS, *orders)
    assert dawn.told("cop") == [answer]
    assert reason in reasons(dawn)


@pytest.mark.parametrize(
    ("ruling", "orders", "answer"),
    [
        ("a blocked blocker blocks nobody", ["mab block cop", "blo block mab"], "side uma town"),
        ("and so on up a chain", ["mab block cop", "blo block mab", "jai jail blo"], "no_result"),
        ("a blocked driver swaps nobody", ["dri swap uma goo", "blo block dri"], "side uma town"),
        ("a redirect comes before a swap", ["red redirect cop vic", "dri swap vic goo"], "side uma mafia"),
        ("a block can be moved", ["mab block vic", "dri swap vic cop"], "no_result"),
        ("a shield keeps a blocker out", ["mab block cop", "shi shield cop"], "side uma town"),
        ("a swap fails at either closed door", ["dri swap uma her", "red redirect vic goo"], "side uma town"),
        ("a redirect visits only its first", ["red redirect cop her"], "no_result"),
        ("a move may land on its sender", ["red redirect cop goo", "dri swap goo cop"], "side uma town"),
        ("a blocker beats a redirector", ["blo block red", "red redirect blo cop"], "side uma town"),
    ],
)
def test_interference_with_interference(ruling, orders, answer):
    assert night(SEATS, "cop check uma", *orders).told("cop") == [answer], ruling


def test_two_blockers_who_pick_each_other_both_work():
    assert night(SEATS, "blo block mab", "mab block blo", "mab kill uma").out == []


def test_a_blocker_beats_a_jailer_who_picks_him_back():
    assert night(SEATS, "mab block jai", "jai jail mab", "mab kill uma").out == ["uma"]


def test_a_commuter_cannot_be_blocked():
    assert night(SEATS, "com commute", "mab block com", "goo kill com").out == []


def test_moves_with_two_targets_are_never_moved():
    dawn = night(SEATS, "par compare uma vic", "dri swap uma goo", "red redirect par goo")
    assert dawn.told("par") == ["same uma vic yes"]


def test_a_kill_may_land_on_an_ally_and_nobody_is_told():
    dawn = night(SEATS, "goo kill uma", "dri swap uma mab")
    assert (dawn.out, dawn.told("goo"), dawn.told("dri")) == (["mab"], [], [])


@pytest.mark.parametrize(
    ("orders", "out"),
    [
        (["goo kill her"], ["her"]),
        (["goo kill uma", "shi shield uma"], []),
        (["str kill uma", "shi shield uma", "blo block str"], ["uma"]),
        (["str kill uma", "jai jail str", "dri swap uma vic"], ["vic"]),
        (["str kill com", "com commute"], []),
    ],
)
def test_what_turns_an_attack_away(orders, out):
    assert night(SEATS, *orders).out == out


def test_only_the_attack_of_an_unstoppable_player_is_unstoppable():
    seats = {"ann": "side: mafia, abilities: [check], traits: [unstoppable]", "blo": "blocker"}
    dawn = night(seats, "ann check uma", "ann kill vic", "blo block ann")
    assert (dawn.out, dawn.told("ann")) == (["vic"], ["no_result"])


def test_the_chronicle_says_why_each_move_worked_moved_or_failed():
    seats = "seats: {cop: cop, blo: blocker, dri: driver, uma: citizen, vic: citizen, goo: goon}"
    orders = "[[cop, check, uma], [blo, block, cop], [dri, swap, uma, vic], [goo, kill, uma]]"
    match = adjudicate(read_game_file(f"pack: open\n{seats}\nphases: [{{phase: night, orders: {orders}}}]".encode()))
    trace, narrator = match.records[0].trace, Narrator(match.pack, "en", [each.name for each in match.seating])

    page = as_html(History.of(match))

    assert {line.kind for line in trace} == {"worked", "blocked", "moved", "killed"}
    assert all(plain(narrator.trace([line])) in plain(Html(page)) for line in trace)
