import pytest

from tests.rulepacks.classic.tables import next_night, refused, town


def precinct():
    return town(ann="don", bob="mafioso", det="detective")


@pytest.mark.parametrize(("suspect", "side"), [("ann", "mafia"), ("bob", "mafia"), ("uma", "town")])
def test_a_check_tells_him_alone_the_side(suspect, side):
    night = precinct().play("night", f"det check {suspect}")
    assert night.told("det") == [f"side {suspect} {side}"]
    assert night.told(suspect) == []
    assert night.public == ["quiet_night"]


def test_he_shoots_from_night_2():
    table = precinct()
    assert refused(table, "night", "det shoot ann") == ["det shoot ann"]
    assert next_night(table, "det shoot ann").out == ["ann"]


def test_he_checks_or_shoots_but_not_both():
    table = precinct()
    table.play("night")
    night = next_night(table, "det shoot ann", "det check bob")
    assert (night.out, night.told("det")) == ([], ["side bob mafia"])


def test_he_cannot_check_himself():
    assert refused(precinct(), "night", "det check det") == ["det check det"]


def test_he_and_the_don_can_kill_each_other():
    table = precinct()
    table.play("night")
    assert next_night(table, "det shoot ann", "ann kill det").out == ["ann", "det"]
