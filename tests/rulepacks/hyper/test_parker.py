import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


@in_force_and_banned
def test_t1_he_orders_by_day_whatever_the_ban(ban):
    t = table("gaff", ban=ban)
    assert t.moves("parker") == ["note"]
    assert t.day("parker block ace").told("parker") == []
    assert replies(t.night("ace kill gaff"), "parker") == ["block success"]


def test_t1_his_order_lapses_with_him_and_fails_with_its_target():
    assert table("gaff saf").day("parker ban", "ace vote parker").public == ["out parker"]
    t = table("gaff saf")
    t.day("parker haste gaff", "ace vote gaff")
    assert replies(t.night(), "parker") == ["haste failed"]


@pytest.mark.parametrize(("order", "may_kill"), [("pass", True), ("ban", True), ("block ace", False)])
def test_t1_in_the_mafia_only_the_ban_leaves_room_for_the_kill(order, may_kill):
    assert ("kill" in table("", f"parker {order}", enlist="parker").moves("parker")) == may_kill


@in_force_and_banned
def test_t2_an_idle_day_gives_room_for_two_different_actions(ban):
    t = table("gaff saf", ban=ban)
    t.day("parker haste gaff", "parker block saf", "parker block ace")
    assert replies(t.night(), "parker") == [*["haste success"] * (not ban), "block success"]


@in_force_and_banned
def test_t3_he_names_nobody_twice_before_all_once(ban):
    t = table("gaff saf", "parker block ace")
    t.reach_night(2, ban=ban)
    t.night()
    assert t.refuses("parker haste ace") != ban


def test_t3_counts_the_order_that_stays_beside_this_one():
    t = table("gaff saf")
    t.night()
    assert t.refuses("parker block ace", "parker block ace", "parker haste ace")
