import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table

BOTH_AIM = ("nezhka attract emilia", "emilia redirect nezhka parker")


@in_force_and_banned
def test_nezhka_clings_in_time_to_stop_a_redirect(ban):
    night = table("nezhka emilia gaff saf", ban=ban).night(
        "nezhka attract emilia", "emilia redirect ace saf", "ace kill gaff"
    )
    assert night.out == (["saf"] if ban else ["gaff"])
    assert ("role emilia emilia" in night.told("nezhka")) != ban


@in_force_and_banned
def test_emilia_clings(ban):
    night = table("nezhka emilia", ban=ban).night("emilia redirect nezhka parker", "nezhka attract ace")
    assert replies(night, "nezhka") == ["attract success" if ban else "attract failed"]


@in_force_and_banned
def test_never_again_outlasts_a_ban(ban):
    t = table("nezhka emilia")
    t.night("nezhka attract emilia")
    t.reach_night(2, ban=ban)
    assert t.refuses("nezhka attract emilia")


@in_force_and_banned
def test_two_aims_make_an_uproar_that_breaks_the_shield(ban):
    night = table("nezhka emilia", ban=ban).night(*BOTH_AIM, "ace shield")
    assert replies(night, "ace") == ["shield success" if ban else "shield failed"]


def test_an_aim_that_answers_an_earlier_one_makes_an_uproar():
    t = table("nezhka emilia gaff")
    t.night("nezhka attract emilia")
    assert t.night("emilia redirect nezhka parker", "ace kill gaff").out == []


@pytest.mark.parametrize(("enemy", "reply"), [("uranium", "check plus"), ("uranium -ace", "check failed")])
def test_a_guard_spares_a_player_the_uproar_only_while_ace_lives(enemy, reply):
    night = table(f"nezhka emilia annoushka reddi {enemy}").night(
        *BOTH_AIM, "annoushka guard reddi", "reddi check reddi"
    )
    assert replies(night, "reddi") == [reply]


def test_a_block_on_an_aim_that_the_uproar_needs_is_a_knot():
    night = table("nezhka emilia gaff", "parker block nezhka").night(*BOTH_AIM, "ace kill gaff")
    assert (night.out, replies(night, "parker"), night.told("nezhka")) == (
        ["gaff"],
        ["block failed"],
        ["reply attract failed"],
    )


def test_the_redirect_of_a_knotted_aim_moves_nothing():
    t = table("nezhka emilia reddi saf")
    t.night("nezhka attract emilia")
    t.day("parker block emilia")
    night = t.night("emilia redirect nezhka reddi", "nezhka attract saf", "reddi check ace", "saf talk ace")
    assert [night.told(name) for name in ("emilia", "nezhka", "reddi", "saf")] == [
        ["reply redirect failed"],
        ["reply attract success"],
        ["reply check minus"],
        ["reply talk nezhka"],
    ]


def test_a_guarded_blocker_stops_that_aim_with_no_knot():
    night = table("nezhka emilia annoushka", "parker block nezhka").night(*BOTH_AIM, "annoushka guard parker")
    assert replies(night, "parker") == ["block nezhka"]


@in_force_and_banned
def test_t6_they_do_not_share_a_side(ban):
    t = table("nezhka", enlist="emilia", ban=ban)
    t.night("uranium recruit nezhka", "nezhka attract ace")
    assert t["nezhka"].side == ("mafia" if ban else "town")


def test_t6_holds_within_one_night_in_the_order_named():
    t = table("nezhka emilia elusive", "parker haste elusive")
    night = t.night("elusive recruit emilia", "elusive recruit nezhka", "nezhka attract ace")
    assert night.rooms["cult"] == ["emilia", "elusive"]
