from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


def test_a_heal_stops_every_kill_but_not_twice_running():
    t = table("salvia reddi gaff")
    assert t.night("salvia heal gaff", "ace kill gaff", "reddi kill gaff").out == []
    t.day()
    assert t.refuses("salvia heal gaff")


def test_even_a_failed_retreat_costs_the_next_night_and_the_mafias_kill():
    t = table("", "parker block salvia", enlist="salvia")
    t.night("salvia retreat")
    t.day()
    assert t.moves("salvia") == ["note"]


@in_force_and_banned
def test_t1_she_may_heal_herself(ban):
    assert table("salvia", ban=ban).refuses("salvia heal salvia") == ban


@in_force_and_banned
def test_t2_a_retreat_heals_the_leaders_or_her_own_group(ban):
    assert table("salvia saf", ban=ban).night("salvia retreat", "ace kill saf").out == ["saf"] * ban
    assert table("", enlist="salvia", ban=ban).night("salvia retreat", "ace kill uranium").out == ["uranium"] * ban


@in_force_and_banned
def test_t3_safs_visit_brings_her_to_the_town_through_a_ward(ban):
    t = table("salvia saf annoushka", ban=ban)
    assert replies(t.night("saf talk salvia", "annoushka ward salvia"), "saf") == ["talk no"]
    assert t["salvia"].side == ("neutral" if ban else "town")


@in_force_and_banned
def test_t4_killed_as_a_recruit_she_turns_town_and_keeps_her_room(ban):
    t = table("", enlist="salvia", ban=ban)
    assert ("salvia" in t.night("ace kill salvia").rooms["mafia"]) != ban
    assert t["salvia"].side == ("mafia" if ban else "town")
