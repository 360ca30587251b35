from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


def test_a_second_check_gives_the_side_but_not_on_the_same_night():
    t = table("reddi", "parker haste reddi")
    assert replies(t.night("reddi check ace", "reddi check ace"), "reddi") == ["check minus"] * 2
    assert replies(t.night("reddi check ace"), "reddi") == ["check loner"]


@in_force_and_banned
def test_t1_killing_a_townsman_costs_her_vote_and_her_life(ban):
    t = table("reddi gaff trium", ban=ban)
    t.night("reddi kill trium", "gaff pardon reddi")
    assert t.day("reddi vote gaff").out == (["gaff"] if ban else ["reddi"])


def test_t1_goes_by_the_side_after_recruitment():
    t = table("reddi uranium gaff")
    t.night("reddi kill gaff", "uranium recruit gaff")
    assert t.day().out == []


@in_force_and_banned
def test_t2_she_has_one_note_whatever_the_ban(ban):
    notes = [f"reddi note {night} ace shield none none none" for night in (1, 2)]
    assert table("reddi", ban=ban).refuses(*notes)


@in_force_and_banned
def test_t3_she_learns_who_is_marked(ban):
    assert table("reddi saf", ban=ban).night("saf mark ace").told("reddi") == ([] if ban else ["marked ace"])
