from tests.rulepacks.classic.tables import next_night, town


def clinic():
    return town(ann="don", doc="doctor", det="detective")


def test_his_patient_survives_and_only_the_two_of_them_know():
    night = clinic().play("night", "ann kill uma", "doc heal uma")
    assert night.public == ["quiet_night"]
    assert (night.told("doc"), night.told("uma"), night.told("ann")) == (["saved uma"], ["rescued"], [])


def test_a_patient_who_was_not_attacked_learns_nothing():
    night = clinic().play("night", "ann kill vic", "doc heal uma")
    assert night.out == ["vic"]
    assert night.told("uma") == night.told("doc") == []


def test_one_visit_saves_from_every_attack():
    table = clinic()
    table.play("night")
    assert next_night(table, "ann kill uma", "det shoot uma", "doc heal uma").out == []


def test_not_the_same_patient_twice_running():
    table = clinic()
    table.play("night", "doc heal uma")
    assert next_night(table, "doc heal uma", allow_refusals=True).refused == ["doc heal uma"]
    assert next_night(table, "doc heal uma", "ann kill uma").out == []


def test_himself_once_a_game():
    table = clinic()
    assert table.play("night", "doc heal doc", "ann kill doc").told("doc") == ["saved doc"]
    next_night(table)
    assert next_night(table, "doc heal doc", allow_refusals=True).refused == ["doc heal doc"]


def test_a_changed_mind_spends_nothing():
    table = clinic()
    table.play("night", "doc heal doc", "doc heal uma")
    assert next_night(table, "doc heal doc", "ann kill doc").out == []


def test_he_saves_his_patient_on_the_night_of_his_own_death():
    table = clinic()
    table.play("night")
    assert next_night(table, "ann kill doc", "det shoot uma", "doc heal uma").out == ["doc"]
