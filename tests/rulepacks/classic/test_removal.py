from tests.rulepacks.classic.tables import hang, town


def test_a_removed_dons_pick_is_void_and_a_successor_steps_up():
    night = town(ann="don", bob="mafioso").play("night", "ann kill uma", "ann removed")
    assert (night.out, night.told("bob")) == (["ann"], ["became don"])


def test_a_removed_victim_has_no_death_last_words_or_win():
    table = town(ann="don")
    assert table.play("night", "ann kill uma", "uma removed").public == ["quiet_night", "out uma citizen"]
    assert table.moves("uma") == []
    assert "uma" not in hang(table, "ann").winners


def test_a_kamikaze_removed_on_trial_takes_no_revenge():
    table = town(ann="don", kim="kamikaze")
    table.play("night")
    table.play("vote", "uma vote kim")
    assert table.play("trial", "uma verdict yes", "kim removed").public == ["out kim kamikaze"]
    assert table.game.phase == "night"
