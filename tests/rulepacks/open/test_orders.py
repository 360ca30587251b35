"""What may be ordered at night, and the limits of abilities."""

import pytest

from tests.rulepacks.open.tables import by_day, next_night, night, reasons, refused, town


def checker(limits):
    return f"side: town, abilities: {{check: {{{limits}}}}}"


def test_a_player_uses_one_ability_and_a_later_order_replaces_it():
    dawn = night({"ann": "side: town, abilities: [check, track]"}, "ann check goo", "ann track uma")
    assert dawn.told("ann") == ["went uma"]


def test_targets_are_other_living_players_and_two_of_them_differ():
    table = town(cop="cop", dri="driver")
    table.play("night", "goo kill uma")
    table.play("vote")
    wrong = ["cop check cop", "cop check uma", "dri swap vic vic", "dri swap vic dri", "dri swap vic", "vic check goo"]
    assert refused(table, "night", *wrong) == wrong


def test_a_mafioso_kills_beside_his_own_ability():
    dawn = night({"spy": "mafia_role_cop"}, "spy identify vic", "spy kill uma")
    assert (dawn.out, dawn.told("spy")) == (["uma"], ["role vic citizen"])


def test_the_latest_kill_that_stands_is_carried_out_by_its_sender():
    seats = {"nin": "goon", "wat": "watcher"}
    dawn = night(seats, "goo kill uma", "nin kill vic", "goo kill wes", "wat watch wes")
    assert (dawn.out, dawn.told("wat")) == (["wes"], ["visitors wes goo"])
    assert "overruled" in reasons(dawn)
    assert night(seats, "nin kill vic", "goo kill wes", "goo pass").out == ["vic"]


def test_no_earlier_kill_steps_in_for_a_blocked_one():
    assert night({"nin": "goon", "blo": "blocker"}, "nin kill vic", "goo kill wes", "blo block goo").out == []


def test_the_kill_is_for_those_outside_the_room_and_a_stranger_is_outside():
    table = town(nin="ninja", law="lawyer")
    dawn = table.play("night", "goo kill nin", "law kill uma", "goo kill law", allow_refusals=True)
    assert (dawn.refused, dawn.out) == (["goo kill nin", "law kill uma"], ["law"])


def test_first_kill_holds_back_the_mafia_alone():
    table = town(options={"first_kill": 2}, vig="vigilante")
    dawn = table.play("night", "goo kill uma", "vig shoot vic", allow_refusals=True)
    assert (dawn.refused, dawn.out) == (["goo kill uma"], ["vic"])
    assert next_night(table, "goo kill uma").out == ["uma"]


@pytest.mark.parametrize("start", ["night", "day"])
@pytest.mark.parametrize(
    ("limits", "nights"),
    [
        ("uses: 2", [1, 2]),
        ("nights: odd", [1, 3]),
        ("nights: even", [2, 4]),
        ("from: 3", [3, 4]),
        ("until: 2", [1, 2]),
        ("from: 2, until: 3", [2, 3]),
        ("rest: yes", [1, 3]),
        ("vary: yes", [1, 3]),
        ("from: 2, rest: yes, uses: 1", [2]),
    ],
)
def test_limits_refuse_orders_on_the_other_nights(limits, nights, start):
    table, accepted = town(options={"start": start}, ann=checker(limits)), []
    for number in range(1, 5):
        if start == "day" or number > 1:
            table.play("vote")
        if not refused(table, "night", "ann check goo"):
            accepted.append(number)
    assert accepted == nights


@pytest.mark.parametrize("limits", ["uses: 1", "rest: yes", "vary: yes"])
def test_an_order_that_failed_counts_and_one_that_was_withdrawn_does_not(limits):
    table = town(ann=checker(limits), blo="blocker")
    table.play("night", "ann check goo", "ann pass")
    next_night(table, "ann check goo", "blo block ann")
    assert next_night(table, "ann check goo", allow_refusals=True).refused == ["ann check goo"]


def test_vary_goes_by_who_was_named_and_not_by_where_the_move_landed():
    table = town(ann=checker("vary: yes"), dri="driver")
    table.play("night", "ann check uma", "dri swap uma vic")
    assert next_night(table, "ann check uma", "ann check vic", allow_refusals=True).refused == ["ann check uma"]


def test_vary_bars_both_of_two_targets():
    table = town(ann="side: town, abilities: {compare: {vary: yes}}")
    table.play("night", "ann compare uma vic")
    wrong = ["ann compare wes uma", "ann compare vic wes"]
    assert next_night(table, *wrong, "ann compare wes xan", allow_refusals=True).refused == wrong


def test_each_ability_has_its_own_limits():
    table = town(ann="side: town, abilities: {check: {rest: yes, uses: 1}, track: {rest: yes}}")
    table.play("night", "ann check goo")
    assert next_night(table, "ann track goo").told("ann") == ["went goo"]


def test_self_lets_him_name_himself():
    assert night({"med": "medic"}, "med protect med", "goo kill med").out == []


@pytest.mark.parametrize(
    ("orders", "out"),
    [
        (["ann check uma"], []),
        (["ann check mil"], []),
        (["ann check goo", "doc protect ann"], ["ann"]),
        (["ann check goo", "blo block ann"], []),
        (["ann check uma", "dri swap uma goo"], ["ann"]),
    ],
)
def test_the_weak_die_of_a_visit_to_another_true_side(orders, out):
    seats = {"ann": checker("weak: yes"), "doc": "doctor", "blo": "blocker", "dri": "driver", "mil": "miller"}
    assert night(seats, *orders).out == out


def test_a_card_counts_the_uses_that_are_left():
    table = town(ann=checker("uses: 3"))
    table.play("night", "ann check goo")
    (left,) = table.pack.card(table.game, table["ann"]).remarks
    assert left.values["count"].value == 2


def test_a_nightless_game_has_only_the_night_that_it_starts_with():
    for table, first in ((by_day(options={"nightless": True}), []), (town(options={"nightless": True}), ["night"])):
        for phase in (*first, "vote", "vote"):
            table.play(phase)
        assert (table.game.phase, table.game.round) == ("discussion", 3)
