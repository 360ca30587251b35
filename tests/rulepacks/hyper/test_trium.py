import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


@pytest.mark.parametrize(
    ("claim", "answer"),
    [
        ("1 reddi check ace minus gaff", "yes"),
        ("1 reddi check none none none", "yes"),
        ("1 reddi check ace plus none", "no"),
        ("1 reddi check gaff none none", "no"),
        ("2 reddi check ace none none", "no"),
    ],
)
def test_verify_compares_a_note_with_an_earlier_night(claim, answer):
    t = table("trium reddi gaff")
    t.night("reddi check ace", f"gaff note {claim}")
    assert replies(t.night("reddi check ace", "trium verify 1"), "trium") == [f"verify {answer}"]


def test_print_reaches_the_paper_even_when_he_is_attracted():
    t = table("trium nezhka")
    t.night("nezhka hide", "ace note 1 nezhka hide none success none")
    night = t.night("trium print 1", "nezhka attract trium")
    assert "verified 1 yes" in night.public
    assert replies(night, "trium") == ["print nezhka"]


@in_force_and_banned
def test_t1_four_notes_one_a_night_whatever_the_ban(ban):
    t = table("trium", ban=ban)
    for _ in range(4):
        assert t.refuses("trium note 1 ace shield none none none", "trium note 2 ace shield none none none")
        t.day()
    assert "note" not in t.moves("trium")


@in_force_and_banned
def test_t2_emilias_note_always_seems_true(ban):
    t = table("trium emilia")
    t.night("emilia note 4 ace shield none none none")
    t.reach_night(2, ban=ban)
    assert replies(t.night("trium verify 1"), "trium") == ["verify no" if ban else "verify yes"]


@in_force_and_banned
def test_t3_he_cannot_be_recruited_after_night_2(ban):
    t = table("trium uranium")
    t.reach_night(3, ban=ban)
    t.night("uranium recruit trium")
    assert t["trium"].side == ("mafia" if ban else "town")
