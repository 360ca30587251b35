from tests.rulepacks.hyper.tables import in_force_and_banned, table


def test_each_boost_adds_one_for_a_day():
    t = table("gaff saf trium", "parker haste gaff")
    t.night("gaff boost saf", "gaff boost saf")
    assert t.day("saf vote trium", "ace vote saf", "trium vote saf").out == ["trium"]
    assert t.day("saf vote gaff", "ace vote saf").out == []


def test_a_pardon_stops_the_hanging_altogether():
    t = table("gaff saf")
    t.night("gaff pardon saf")
    assert t.day("ace vote saf", "gaff vote saf", "saf vote ace").out == []


def test_a_sway_is_announced_and_locks_the_vote():
    t = table("gaff saf trium")
    t.night()
    day = t.play("day", "gaff sway saf trium", "saf vote ace", "saf pass", allow_refusals=True)
    assert (day.public, day.refused) == (["swayed saf trium", "out trium"], ["saf vote ace"])
    t.night()
    assert t.refuses("gaff sway saf ace")


def test_no_sway_after_a_night_with_an_action():
    t = table("gaff", "parker block gaff")
    t.night("gaff boost ace")
    assert t.moves("gaff") == ["vote"]


@in_force_and_banned
def test_t1_her_boosted_vote_is_nothing_against_fox_even_after_her_death(ban):
    t = table("gaff fox saf", ban=ban)
    t.night("gaff boost saf", "ace kill gaff")
    assert t.day("saf vote fox", "ace vote saf").out == (["fox"] if ban else ["saf"])


@in_force_and_banned
def test_t2_sway_closes_early(ban):
    t = table("gaff saf", ban=ban)
    t.night()
    assert t.play("day", {"order": "gaff sway ace saf", "late": True}, allow_refusals=True).out == ["saf"] * ban
