from rulepacks.classic import PACK
from tests.rulepacks.classic.tables import next_night, refused, town
from tgmafia.engine import Give, ballot_choices, step


def salon():
    return town(ann="don", bob="mafioso", det="detective", doc="doctor", mia="mistress")


def test_a_check_that_is_blocked_later_gives_no_result_before_dawn_or_then():
    table = salon()
    assert step(PACK, table.game, Give(table["det"].seat, "check", (table["ann"].seat,))).facts == ()
    assert table.play("night", "det check ann", "mia distract det").told("det") == ["distracted"]


def test_a_blocked_don_leaves_the_choice_to_the_mafiosi():
    assert salon().play("night", "ann kill uma", "bob kill vic", "mia distract ann").out == ["vic"]


def test_a_blocked_doctor_spends_nothing():
    table = salon()
    table.play("night", "doc heal doc", "mia distract doc")
    assert next_night(table, "doc heal doc", "ann kill doc").out == []


def test_her_guest_loses_both_of_one_days_votes_even_if_she_dies():
    table = salon()
    table.play("night", "mia distract uma", "ann kill mia")
    assert refused(table, "vote", "uma vote ann", "vic vote ann") == ["uma vote ann"]
    assert refused(table, "trial", "uma verdict yes") == ["uma verdict yes"]
    table.play("night")
    assert table.play("vote", "uma vote ann").public == ["accused ann 1"]


def test_nothing_that_the_group_sees_marks_her_guest():
    def seen(*orders):
        table = salon()
        news = table.play("night", *orders).public + table.play("discussion").public
        return news, ballot_choices(PACK, table.game), PACK.speech(table.game), table.moves("uma")

    assert seen("mia distract uma") == seen()
