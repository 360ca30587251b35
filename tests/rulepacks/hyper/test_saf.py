import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


@pytest.mark.parametrize(
    ("suspect", "answer"), [("uranium", "yes"), ("elusive", "yes"), ("trium", "yes"), ("gaff", "no"), ("ace", "no")]
)
def test_talk_finds_recruiters_and_recruits_but_not_those_of_day_0(suspect, answer):
    night = table("saf elusive trium", enlist="gaff").night(f"saf talk {suspect}", "elusive recruit trium")
    assert replies(night, "saf") == [f"talk {answer}"]


@in_force_and_banned
def test_t1_a_reply_brings_the_balance_after_the_night(ban):
    night = table("saf elusive", ban=ban).night("saf talk ace", "ace kill parker")
    assert ("balance even" in night.told("saf")) != ban


def test_t1_a_failure_brings_no_balance():
    assert table("saf", "parker block saf").night("saf talk ace").told("saf") == ["reply talk failed"]


@in_force_and_banned
def test_t2_he_survives_one_kill_of_the_mafias(ban):
    night = table("saf uranium", ban=ban).night("uranium kill saf")
    assert (night.out, night.told("saf")) == ((["saf"], []) if ban else ([], ["protection_lost"]))


def test_t2_a_heal_keeps_the_protection_for_the_next_kill_alone():
    t = table("saf uranium salvia")
    assert t.night("uranium kill saf", "salvia heal saf").told("saf") == []
    assert t.night("uranium kill saf").out == []
    assert t.night("uranium kill saf").out == ["saf"]


@in_force_and_banned
def test_t3_killed_he_marks_on_the_next_night_only(ban):
    t = table("saf gaff", ban=ban)
    t.night("ace kill saf")
    assert replies(t.night("saf mark gaff"), "saf") == ["mark success"]
    t.day()
    assert t.moves("saf") == []


def test_t3_hanged_he_has_no_last_mark():
    t = table("saf gaff")
    t.day("gaff vote saf")
    assert t.moves("saf") == []


@in_force_and_banned
def test_t4_the_mark_ignores_blocks_and_redirects(ban):
    night = table("saf enzo", ban=ban).night("saf mark ace", "enzo block saf")
    assert replies(night, "saf") == ["mark failed" if ban else "mark success"]
    night = table("saf emilia", ban=ban).night("saf mark ace", "emilia redirect saf parker")
    assert ("redirected" in night.told("saf")) == ban
