from tests.rulepacks.classic.tables import hang, next_night, refused, town


def family(**extra):
    return town(ann="don", bob="mafioso", cat="mafioso", dan="mafioso", eve="citizen", **extra)


def test_the_victim_dies_and_his_role_is_shown():
    night = town(ann="don", bob="doctor").play("night", "ann kill bob")
    assert night.public == ["out bob doctor"]
    assert night.told("bob") == ["you_died"]


def test_with_no_pick_the_night_is_quiet():
    assert family().play("night").public == ["quiet_night"]


def test_the_dons_pick_prevails():
    assert family().play("night", "bob kill vic", "ann kill uma", "cat kill vic").out == ["uma"]


def test_without_the_dons_pick_the_most_votes_decide():
    assert family().play("night", "bob kill uma", "cat kill vic", "dan kill vic").out == ["vic"]


def test_a_tie_is_settled_by_lot_whoever_picked_first():
    picks = ("bob kill uma", "cat kill vic")
    victims = [family(seed=seed).play("night", *picks).out for seed in range(8)]
    assert victims == [family(seed=seed).play("night", *reversed(picks)).out for seed in range(8)]
    assert {name for (name,) in victims} == {"uma", "vic"}


def test_a_pick_can_be_changed_or_withdrawn():
    assert family().play("night", "ann kill uma", "ann kill vic").out == ["vic"]
    assert family().play("night", "ann kill uma", "ann pass").out == []


def test_the_mafia_cannot_kill_its_own_and_a_citizen_cannot_kill_at_all():
    orders = ["ann kill bob", "ann kill ann", "uma kill vic"]
    assert refused(family(), "night", *orders) == orders


def test_the_first_mafioso_succeeds_the_don_and_only_the_mafia_hears_of_it():
    table = family()
    table.play("night")
    trial = hang(table, "ann")
    assert trial.told("bob") == ["became don"]
    assert trial.told("cat") == ["new_don bob"]
    assert trial.told("uma") == []
    assert table.play("night", "bob kill uma", "cat kill vic", "dan kill vic").out == ["uma"]


def test_the_dead_leave_the_room_and_the_kill():
    table = family()
    table.play("night")
    assert hang(table, "bob").rooms == {"mafia": ["ann", "cat", "dan"]}
    assert refused(table, "night", "bob kill uma") == ["bob kill uma"]


def test_the_dead_cannot_be_killed_again():
    table = family()
    table.play("night", "ann kill uma")
    assert next_night(table, "ann kill uma", allow_refusals=True).refused == ["ann kill uma"]
