import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


def test_a_redirect_moves_an_action_and_only_a_sender_is_told():
    t = table("emilia gaff saf", "parker haste emilia")
    night = t.night("emilia redirect ace saf", "emilia redirect gaff saf", "ace kill gaff")
    assert (night.out, night.told("gaff")) == (["saf"], [])
    assert "redirected" in night.told("ace")


@pytest.mark.parametrize("targets", ["ace saf", "saf gaff", "emilia saf", "saf saf"])
def test_the_limits_on_her_two_targets(targets):
    t = table("emilia gaff saf")
    t.night("emilia redirect ace gaff")
    t.day()
    assert t.refuses("emilia redirect gaff emilia", f"emilia redirect {targets}")


def test_hasted_a_second_redirect_of_one_player_replaces_the_first():
    night = table("emilia gaff saf", "parker haste emilia").night(
        "emilia redirect ace saf", "emilia redirect ace gaff", "ace kill parker"
    )
    assert (night.out, replies(night, "emilia")) == (["gaff"], ["redirect success"])


@in_force_and_banned
def test_t1_her_hanging_is_announced(ban):
    assert ("emilia_hanged emilia" in table("emilia", ban=ban).day("ace vote emilia").public) != ban


@in_force_and_banned
def test_t2_hanged_she_redirects_someone_who_believed_her(ban):
    t = table("emilia gaff saf", ban=ban)
    t.night("emilia redirect ace gaff")
    t.day("saf vote emilia")
    night = t.play("night", "emilia redirect ace gaff", "emilia redirect saf ace", "ace kill saf", allow_refusals=True)
    assert (night.out, night.refused) == (["gaff"], ["emilia redirect saf ace"])
