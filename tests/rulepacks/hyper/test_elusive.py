import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


@in_force_and_banned
def test_t1_he_recruits_instead_of_searching(ban):
    assert table("elusive", ban=ban).moves("elusive") == ["search" if ban else "recruit", "note"]


@pytest.mark.parametrize(
    ("suspect", "answer", "out"), [("saf", "saf", ["saf"]), ("reddi", "leader", []), ("ace", "no", [])]
)
def test_search_finds_leaders_and_kills_saf(suspect, answer, out):
    night = table("elusive saf reddi", ban=True).night(f"elusive search {suspect}")
    assert (replies(night, "elusive"), night.out) == ([f"search {answer}"], out)


@in_force_and_banned
def test_t2_he_cannot_die_on_night_1(ban):
    assert table("elusive", ban=ban).night("ace kill elusive").out == ["elusive"] * ban


@in_force_and_banned
def test_t3_alone_he_is_not_hanged_on_day_1(ban):
    assert table("elusive", ban=ban).day("ace vote elusive").out == ["elusive"] * ban


@in_force_and_banned
def test_t3_having_escaped_he_is_not_blocked_on_night_2(ban):
    t = table("elusive gaff fox")
    t.day("ace vote elusive", "parker block elusive", *["parker ban"] * ban)
    night = t.night("elusive search ace" if ban else "elusive recruit fox")
    assert replies(night, "elusive") == ["search failed" if ban else "recruit success"]


def test_t3_a_pardon_saves_him_first_and_earns_him_nothing():
    t = table("elusive gaff fox")
    t.night("gaff pardon elusive")
    t.day("ace vote elusive", "parker block elusive")
    assert replies(t.night("elusive recruit fox"), "elusive") == ["recruit failed"]


@in_force_and_banned
def test_t4_he_counts_as_two_whatever_the_ban(ban):
    assert table("elusive", ban=ban).day("elusive vote ace").outcome == "cult"
