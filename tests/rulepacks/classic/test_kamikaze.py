import pytest

from rulepacks.classic import PACK
from tests.rulepacks.classic.tables import hang, town
from tgmafia.testing import Table


@pytest.fixture
def table():
    table = town(ann="don", kim="kamikaze")
    table.play("night")
    return table


def test_he_takes_a_player_along_and_both_have_last_words(table):
    hang(table, "kim")
    assert table.play("revenge", "kim avenge uma").public == ["out uma citizen"]
    assert table.moves("kim") == table.moves("uma") == ["last_words"]


@pytest.mark.parametrize("orders", [[], ["kim avenge uma", "kim removed"]])
def test_he_goes_alone_if_he_picks_nobody_or_is_removed(table, orders):
    hang(table, "kim")
    assert table.play("revenge", *orders).public == ["no_revenge"]


def test_nothing_sets_him_apart_until_he_is_hanged(table):
    table.play("vote", "uma vote kim")
    assert table.moves("kim") == []
    table.play("trial")
    assert table.play("night", "ann kill kim").public == ["out kim kamikaze"]
    assert table.game.phase == "discussion"


def test_the_ending_waits_for_his_revenge():
    table = Table(PACK, ann="don", kim="kamikaze", zoe="citizen")
    table.play("night")
    assert hang(table, "kim").outcome is None
    assert table.play("revenge", "kim avenge ann").winners == ["kim", "zoe"]


def test_with_roles_hidden_his_revenge_shows_his_role_but_not_his_victims():
    table = town(options={"show_roles": False}, ann="don", kim="kamikaze")
    table.play("night")
    assert hang(table, "kim").public[1:] == ["out kim", "fuse kim kamikaze"]
    assert table.play("revenge", "kim avenge uma").public == ["out uma"]
    assert [PACK.shown_role(table.game, table[name]) for name in ("kim", "uma")] == ["kamikaze", None]
