import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, seated, table


@in_force_and_banned
def test_t1_he_enlists_by_role_before_any_ban(ban):
    t = table("", enlist="gaff salvia", ban=ban)
    assert t.night().rooms["mafia"] == ["uranium", "gaff", "salvia"]


@pytest.mark.parametrize(
    "roles", ["gaff", "gaff gaff", "gaff fox", "nezhka emilia", "gaff trium", "gaff nezhka emilia"]
)
def test_t1_any_other_number_or_role_is_refused(roles):
    assert seated("uranium gaff fox nezhka emilia", recruits=2).refuses(f"uranium enlist {roles}")


def test_t1_the_lot_takes_all_that_can_be_and_never_both_rivals():
    rooms = {tuple(seated("uranium gaff nezhka emilia", 3, seed).play("day0").rooms["mafia"]) for seed in range(8)}
    assert rooms == {("uranium", "gaff", "nezhka"), ("uranium", "gaff", "emilia")}


@in_force_and_banned
def test_t2_hasted_he_still_recruits_one(ban):
    t = table("uranium gaff salvia")
    t.day("parker haste uranium", *["parker ban"] * ban)
    night = t.night("uranium recruit salvia", "uranium recruit gaff")
    assert night.rooms["mafia"] == ["uranium", *["gaff"] * ban, "salvia"]
    t.day()
    assert "recruit" not in t.moves("uranium")


def test_he_recruits_no_later_than_night_3():
    t = table("uranium gaff")
    t.reach_night(4)
    assert "recruit" not in t.moves("uranium")


@in_force_and_banned
def test_t3_inspire_takes_no_room_and_may_be_on_himself(ban):
    night = table("", enlist="gaff", ban=ban).night("uranium kill parker", "uranium inspire ace")
    assert night.out == ([] if ban else ["parker"])
    assert table("uranium", ban=ban).refuses("uranium inspire uranium") == ban


def test_an_inspired_killer_ignores_blocks_and_heals_and_cannot_be_healed():
    t = table("uranium reddi salvia gaff", "parker block reddi")
    assert t.night("uranium inspire reddi", "reddi kill gaff", "salvia heal gaff").out == ["gaff"]
    night = table("uranium salvia").night("uranium inspire ace", "ace kill parker", "salvia heal ace")
    assert "healed" not in night.told("ace")
