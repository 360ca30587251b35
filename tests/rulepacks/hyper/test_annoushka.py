from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


def test_a_guard_turns_away_a_block_but_not_a_kill():
    night = table("annoushka fox", "parker block fox").night("annoushka guard fox", "fox knock ace", "ace kill parker")
    assert (replies(night, "parker"), replies(night, "fox")) == (["block failed"], ["knock out"])
    assert table("annoushka gaff").night("annoushka guard gaff", "ace kill gaff").out == ["gaff"]


def test_a_ward_turns_away_a_heal_and_lists_types_in_the_order_sent():
    t = table("annoushka reddi salvia", "parker haste reddi")
    night = t.night("reddi kill reddi", "reddi check ace", "annoushka ward reddi", "salvia heal reddi")
    assert (night.out, replies(night, "annoushka")) == (["reddi"], ["ward minus info"])


@in_force_and_banned
def test_t1_no_block_stops_her_while_ace_lives(ban):
    night = table("annoushka enzo", ban=ban).night("enzo block annoushka", "annoushka guard enzo")
    assert replies(night, "annoushka") + replies(night, "enzo") == ["guard success", "block success"]


def test_t1_she_is_told_when_ace_leaves_and_can_then_be_blocked():
    t = table("annoushka uranium gaff")
    assert t.day("gaff vote ace", "parker block annoushka").told("annoushka") == ["ace_left"]
    assert replies(t.night("annoushka guard gaff"), "annoushka") == ["guard failed"]


@in_force_and_banned
def test_t2_warding_makes_her_a_minus(ban):
    night = table("annoushka reddi uranium -ace", ban=ban).night("annoushka ward parker", "reddi check annoushka")
    assert replies(night, "reddi") == ["check plus" if ban else "check minus"]


@in_force_and_banned
def test_t3_and_t4_hold_under_the_ban_since_ace_is_there(ban):
    t = table("annoushka uranium gaff", ban=ban)
    assert "role ace ace" in t.night("annoushka guard ace").told("annoushka")
    assert t.day("annoushka vote ace", "ace vote gaff").out == ["ace"]
