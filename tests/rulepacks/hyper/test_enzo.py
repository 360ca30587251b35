import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


@in_force_and_banned
def test_t1_all_five_return_at_dusk(ban):
    t = table("enzo gaff saf")
    for order in ("heal gaff", "watch gaff", "block gaff", "kill gaff", "stay"):
        t.night(f"enzo {order}")
    assert t.day(*["parker ban"] * ban).told("enzo") == ([] if ban else ["restored"])


@in_force_and_banned
@pytest.mark.parametrize("action", ["heal", "watch"])
def test_t2_he_cannot_heal_or_watch_himself(ban, action):
    assert table("enzo", ban=ban).refuses(f"enzo {action} enzo") != ban


@in_force_and_banned
@pytest.mark.parametrize(("action", "target"), [("block", "parker"), ("kill", "madlena")], ids=["t3", "t4"])
def test_t3_and_t4_he_is_powerless_against_two_roles(ban, action, target):
    night = table("enzo madlena", ban=ban).night(f"enzo {action} {target}")
    assert replies(night, "enzo") == [f"{action} {'success' if ban else 'failed'}"]


@in_force_and_banned
def test_t5_blocked_he_spends_stay_instead(ban):
    t = table("enzo annoushka")
    t.night("enzo watch ace")
    t.day("parker block enzo", *["parker ban"] * ban)
    night = t.night("enzo kill ace", "annoushka ward enzo")
    assert replies(night, "enzo") + replies(night, "annoushka") == ["kill failed", "ward minus" if ban else "ward none"]
    assert set(t["enzo"].spent) == {"watch", "kill" if ban else "stay"}


def test_t5_does_not_fire_when_inspire_frees_him():
    t = table("enzo uranium gaff", "parker block enzo")
    assert t.night("enzo kill gaff", "uranium inspire enzo").out == ["gaff"]
    assert t["enzo"].spent == {"kill": 1}


@in_force_and_banned
def test_t6_idle_he_leaves_the_next_evening(ban):
    assert table("enzo", ban=ban).day().out == ([] if ban else ["enzo"])
