import pytest

from tests.rulepacks.classic.tables import hang, refused, town


@pytest.fixture
def table():
    """The morning after zoe's neighbour yul was killed."""
    table = town(ann="don", bob="mafioso")
    table.play("night", "ann kill yul")
    return table


def test_the_leader_stands_trial(table):
    assert table.play("vote", "uma vote ann", "vic vote ann", "ann vote uma").public == ["accused ann 2"]
    assert table.game.phase == "trial"


@pytest.mark.parametrize(("votes", "news"), [(["uma vote ann", "ann vote uma"], "tie"), ([], "no_votes")])
def test_without_a_leader_night_falls(table, votes, news):
    assert table.play("vote", *votes).public == [news]
    assert (table.game.phase, table.game.round) == ("night", 2)


def test_a_vote_can_be_changed(table):
    assert table.play("vote", "uma vote ann", "uma vote bob").public == ["accused bob 1"]


def test_no_votes_for_oneself_for_the_dead_or_by_the_dead(table):
    votes = ["uma vote uma", "uma vote yul", "yul vote ann"]
    assert refused(table, "vote", *votes) == votes


def test_more_yes_than_no_hangs(table):
    table.play("vote", "uma vote bob")
    trial = table.play("trial", "uma verdict yes", "vic verdict yes", "ann verdict no")
    assert trial.public == ["verdict 2 1", "out bob mafioso"]


def test_a_tied_trial_hangs_nobody(table):
    table.play("vote", "uma vote bob")
    assert table.play("trial", "uma verdict yes", "ann verdict no").public == ["verdict 1 1", "acquitted bob"]


def test_the_accused_has_no_say(table):
    table.play("vote", "uma vote bob")
    assert refused(table, "trial", "bob verdict no") == ["bob verdict no"]


def test_the_killed_have_the_discussion_for_one_message_of_last_words(table):
    day = table.play(
        "discussion", "yul last_words Ann!", "yul last_words Bob!", "uma last_words Hi", allow_refusals=True
    )
    assert day.public == ["last_words yul Ann!"]
    assert len(day.refused) == 2


def test_the_hanged_have_the_night_for_last_words_and_no_longer(table):
    hang(table, "bob")
    assert (table.moves("bob"), table.moves("yul")) == (["last_words"], [])
    table.play("night")
    assert table.moves("bob") == []
