import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


@pytest.mark.parametrize(
    ("order", "answer"),
    [
        ("knock ace", "out"),
        ("knock gaff", "home"),
        ("ask ace", "coloured"),
        ("ask gaff", "grey"),
        ("pulse gaff", "dead"),
    ],
)
def test_her_three_checks(order, answer):
    assert replies(table("fox gaff").night(f"fox {order}", "ace kill gaff"), "fox") == [f"{order.split()[0]} {answer}"]


def test_pulse_ignores_nezhkas_trait():
    assert replies(table("fox nezhka").night("fox pulse nezhka", "nezhka hide"), "fox") == ["pulse alive"]


@in_force_and_banned
def test_t1_she_survives_one_night_or_one_hanging(ban):
    assert table("fox reddi", ban=ban).night("ace kill fox", "reddi kill fox").out == ["fox"] * ban
    assert table("fox", ban=ban).day("ace vote fox").out == ["fox"] * ban


def test_t1_works_once():
    t = table("fox")
    assert t.day("ace vote fox").told("fox") == ["protection_lost"]
    assert t.night("ace kill fox").out == ["fox"]


@in_force_and_banned
@pytest.mark.parametrize(
    ("checker", "action", "lie", "truth"),
    [
        ("reddi", "check", "minus", "plus"),
        ("saf", "talk", "yes", "no"),
        ("annoushka", "ward", "minus", "info"),
        ("madlena", "follow", "nobody", "ace"),
        ("enzo", "watch", "enzo", "enzo gaff"),
    ],
)
def test_t2_checks_on_her_lie(ban, checker, action, lie, truth):
    night = table(f"fox {checker} gaff", ban=ban).night(f"{checker} {action} fox", "fox knock ace", "gaff boost fox")
    assert replies(night, checker) == [f"{action} {truth if ban else lie}"]


@in_force_and_banned
def test_t3_she_learns_her_guests(ban):
    assert table("fox saf", ban=ban).night("saf talk fox").told("fox") == ([] if ban else ["guests saf"])


@in_force_and_banned
def test_t4_the_mafia_cannot_recruit_her(ban):
    assert table("fox uranium", ban=ban).night("uranium recruit fox").rooms["mafia"] == [*["fox"] * ban, "uranium"]
