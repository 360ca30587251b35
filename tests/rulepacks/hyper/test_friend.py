import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


@pytest.mark.parametrize(
    ("probe", "answer"), [("ace home", "yes"), ("parker minus", "yes"), ("elusive info", "no"), ("gaff minus", "no")]
)
def test_probe_goes_by_the_night_actions_that_a_role_lists(probe, answer):
    assert replies(table("friend elusive gaff").night(f"friend probe {probe}"), "friend") == [f"probe {answer}"]


def test_a_restored_lockdown_is_his_only_order_blocks_the_leaders_and_heals_him():
    t = table("friend saf")
    t.night("friend recharge")
    t.day("parker block friend")
    assert t.moves("friend") == ["lockdown", "note"]
    night = t.night("friend lockdown", "saf talk ace", "ace kill friend")
    assert (night.out, replies(night, "friend"), replies(night, "saf")) == ([], ["lockdown success"], ["talk failed"])


def test_hasted_he_has_room_for_one_action_beside_the_lockdown():
    t = table("friend")
    t.night("friend recharge")
    t.day("parker haste friend")
    night = t.night("friend probe ace info", "friend probe ace plus", "friend recharge")
    assert replies(night, "friend") == ["lockdown success", "probe yes", "recharge success"]


@in_force_and_banned
def test_t1_a_boost_on_him_blocks_gaff(ban):
    assert replies(table("friend gaff", ban=ban).night("gaff boost friend"), "gaff") == [
        "boost success" if ban else "boost failed"
    ]


@in_force_and_banned
def test_t2_fox_does_not_fool_him_and_a_ban_disarms_both(ban):
    assert replies(table("friend fox", ban=ban).night("friend probe fox info"), "friend") == ["probe yes"]


@in_force_and_banned
def test_t3_he_cannot_probe_for_a_kill(ban):
    assert table("friend", ban=ban).refuses("friend probe ace kill") != ban


@in_force_and_banned
def test_t4_two_unanswered_nights_running_make_him_neutral(ban):
    t = table("friend nezhka")
    orders = ("friend probe ace plus", "nezhka attract friend")
    t.night(*orders)
    t.reach_night(2, ban=ban)
    t.night(*orders)
    assert t["friend"].side == ("town" if ban else "neutral")
    t.night("nezhka hide")
    t.night(*orders)
    assert t["friend"].side == "neutral"


@in_force_and_banned
def test_t5_he_cannot_be_recruited_before_night_3(ban):
    assert ("friend" in table("friend uranium", ban=ban).night("uranium recruit friend").rooms["mafia"]) == ban


@in_force_and_banned
def test_t6_a_recruit_has_no_lockdown(ban):
    t = table("friend elusive")
    t.reach_night(3)
    t.night("elusive recruit friend", "friend recharge")
    t.reach_night(4, ban=ban)
    assert replies(t.night(), "friend") == ["lockdown success"] * ban
