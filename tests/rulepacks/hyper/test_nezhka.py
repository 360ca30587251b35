import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


@in_force_and_banned
def test_an_attracted_player_acts_but_hears_only_her_name(ban):
    night = table("nezhka gaff", ban=ban).night("nezhka attract ace", "ace kill gaff")
    assert (night.out, replies(night, "ace")) == (["gaff"], ["kill nezhka"])


def test_hiding_she_cannot_be_recruited():
    assert table("nezhka elusive").night("nezhka hide", "elusive recruit nezhka").rooms["cult"] == ["elusive"]


@in_force_and_banned
@pytest.mark.parametrize("host", ["nezhka", "gaff"])
def test_t1_visitors_to_her_or_her_target_hear_her_name(ban, host):
    night = table("nezhka reddi gaff", ban=ban).night("nezhka attract gaff", f"reddi check {host}")
    assert replies(night, "reddi") == ["check plus" if ban else "check nezhka"]


@in_force_and_banned
def test_t2_idle_she_attracts_someone(ban):
    assert replies(table("nezhka", ban=ban).night(), "nezhka") == ([] if ban else ["attract success"])
