from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


def test_follow_lists_visits_in_seat_order():
    night = table("madlena saf gaff", "parker haste saf").night("saf talk ace", "saf talk gaff", "madlena follow saf")
    assert replies(night, "madlena") == ["follow gaff ace"]


def test_restore_returns_tonights_one_shot():
    t = table("madlena")
    assert "restored" in t.night("ace shield", "madlena restore ace").told("ace")
    assert t["ace"].spent == {}


@in_force_and_banned
def test_t1_the_shadow_brings_enzos_types(ban):
    night = table("madlena enzo gaff", ban=ban).night("enzo kill gaff")
    assert night.told("madlena") == ["reply shadow gaff", *["enzo_type kill"] * (not ban)]


@in_force_and_banned
def test_t2_heals_on_her_only_seem_to_work(ban):
    night = table("madlena salvia", ban=ban).night("salvia heal madlena", "ace kill madlena")
    assert (night.out, replies(night, "salvia")) == ([] if ban else ["madlena"], ["heal success"])


@in_force_and_banned
def test_t3_restore_fails_on_salvia(ban):
    night = table("madlena salvia", ban=ban).night("madlena restore salvia")
    assert replies(night, "madlena") == ["restore success" if ban else "restore failed"]
