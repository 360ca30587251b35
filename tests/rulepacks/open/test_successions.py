"""New roles and rooms, after each phase."""

from tests.rulepacks.open.tables import by_day, exactly, hang, next_night, night, town


def test_the_lowest_seat_inherits_once_no_holder_lives():
    table = town(cop="cop", two="cop", dep="deputy", uty="deputy")
    assert table.play("night", "goo kill cop").told("dep") == []
    dusk = hang(table, "two")
    assert (dusk.told("dep"), dusk.told("uty"), table["dep"].role) == (["became cop"], [], "cop")


def test_a_role_that_was_never_dealt_is_not_inherited():
    table = town(dep="deputy")
    table.play("night")
    assert table["dep"].role == "deputy"


def test_a_recruited_holder_leaves_his_role_to_the_heir_in_the_same_night():
    dawn = night({"cop": "cop", "dep": "deputy", "lea": "cult_leader"}, "lea recruit cop")
    assert (dawn.told("cop"), dawn.told("dep")) == (["became cultist"], ["became cop"])


def test_a_chain_of_heirs_moves_one_step_a_phase():
    table = town(cop="cop", dep="deputy", ann="side: town, traits: {heir: deputy}")
    assert table.play("night", "goo kill cop").told("ann") == []
    assert (table.play("vote").told("ann"), table["ann"].role) == (["became deputy"], "deputy")


def test_an_heir_takes_the_side_before_the_end_is_checked():
    table = by_day(ann="side: town, traits: {heir: goon}")
    dusk = hang(table, "goo")
    assert (dusk.outcome, dusk.rooms["mafia"], table["ann"].side) == (None, ["ann"], "mafia")


def test_a_new_role_comes_fresh():
    shot = "side: town, abilities: {shoot: {uses: 1}}"
    table = town(ann=shot, bob=f"{shot}, traits: {{heir: ann}}")
    table.play("night", "bob shoot ann")
    assert next_night(table, "bob shoot uma").out == ["uma"]


def test_strangers_get_the_room_and_the_kill_when_no_other_mafioso_lives():
    table = by_day(law="lawyer", sor="sorcerer")
    assert hang(table, "goo").rooms["mafia"] == ["law", "sor"]
    assert table.play("night", "law kill uma").out == ["uma"]


def test_strangers_who_are_all_the_mafia_have_the_kill_from_the_deal():
    assert exactly(law="lawyer", ann="citizen", bob="citizen").play("night", "law kill ann").outcome == "mafia"


def test_rooms_hold_the_living():
    dawn = night({"mas": "mason", "son": "mason", "law": "lawyer", "lea": "cult_leader"}, "goo kill son")
    assert dawn.rooms == {"mafia": ["goo"], "cult": ["lea"], "masons": ["mas"]}


def test_a_traitor_turns_when_the_last_mafioso_falls():
    table = by_day(tra="traitor", nin="ninja")
    assert hang(table, "nin").told("tra") == []
    table.play("night")
    dusk = hang(table, "goo")
    assert (dusk.told("tra"), dusk.outcome) == (["became goon"], None)


def test_a_wild_child_turns_when_his_idol_is_gone():
    table = town(wil="wild_child")
    assert table.play("night", "wil idolise uma", "goo kill vic").told("wil") == []
    assert hang(table, "uma").rooms["mafia"] == ["wil", "goo"]


def test_a_believer_is_told_of_the_role_that_he_will_believe_in():
    table = town(nai="naive_cop", ann="side: town, traits: {heir: naive_cop}")
    assert (table.play("night", "goo kill nai").told("ann"), table["ann"].role) == (["became cop"], "naive_cop")
