from tests.rulepacks.classic.tables import hang, next_night, town


def test_the_sergeant_shares_the_room_and_the_results_and_succeeds_the_detective():
    table = town(ann="don", det="detective", sam="sergeant")
    assert table.moves("sam") == []
    assert table.play("night").rooms["police"] == ["det", "sam"]
    assert next_night(table, "det check ann", "ann kill det").told("sam") == ["side ann mafia", "became detective"]
    assert next_night(table, "sam shoot uma").out == ["uma"]


def test_the_vagabond_sees_visitors_but_of_the_mafia_only_the_killer():
    table = town(ann="don", bob="mafioso", doc="doctor", val="vagabond")
    night = table.play("night", "val watch uma", "doc heal uma", "bob kill uma", "ann kill uma")
    assert night.told("val") == ["visitors uma ann doc"]


def test_the_vagabond_does_not_see_a_blocked_visitor():
    table = town(ann="don", mia="mistress", val="vagabond")
    assert table.play("night", "val watch uma", "ann kill uma", "mia distract ann").told("val") == ["visitors uma"]


def test_the_lucky_one_survives_half_the_nights_however_many_attack():
    def deaths(*attacks):
        tables = (town(seed=seed, ann="don", max="maniac", lou="lucky") for seed in range(100))
        return [table.play("night", *attacks).out for table in tables]

    assert 35 <= deaths("ann kill lou").count([]) <= 65
    assert deaths("ann kill lou") == deaths("ann kill lou", "max murder lou")


def test_the_lawyers_client_checks_as_town_for_one_night():
    table = town(ann="don", law="lawyer", det="detective", sam="sergeant")
    night = table.play("night", "det check ann", "law defend ann")
    assert night.told("det") == night.told("sam") == ["side ann town"]
    assert next_night(table, "det check ann").told("det") == ["side ann mafia"]


def test_the_mafia_does_not_know_the_lawyer_and_can_kill_him():
    table = town(ann="don", bob="mafioso", law="lawyer")
    assert table.play("night").rooms["mafia"] == ["ann", "bob"]
    assert hang(table, "ann").told("law") == []
    assert table.play("night", "bob kill law").out == ["law"]


def test_the_lawyer_inherits_the_kill_when_he_is_the_last():
    table = town(ann="don", law="lawyer")
    table.play("night")
    assert hang(table, "ann").told("law") == ["became don"]
    assert table.play("night", "law kill uma").out == ["uma"]


def test_the_maniac_kills_beside_the_mafia_and_checks_as_a_loner():
    table = town(ann="don", max="maniac", det="detective")
    night = table.play("night", "max murder uma", "ann kill vic", "det check max")
    assert (night.out, night.told("det")) == (["uma", "vic"], ["side max alone"])


def test_a_hanged_jester_wins_beside_whoever_wins_later():
    table = town(ann="don", joe="jester")
    table.play("night")
    assert hang(table, "joe").outcome is None
    table.play("night")
    assert "joe" in hang(table, "ann").winners


def test_a_jester_who_lives_or_dies_by_night_loses():
    table = town(ann="don", joe="jester", jim="jester")
    table.play("night", "ann kill joe")
    trial = hang(table, "ann")
    assert trial.outcome == "town"
    assert not {"joe", "jim"} & set(trial.winners)
