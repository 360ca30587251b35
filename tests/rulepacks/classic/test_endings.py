import pytest

from rulepacks.classic import PACK, Classic
from tests.rulepacks.classic.tables import hang, next_night, town
from tgmafia.engine import Role
from tgmafia.testing import Table


def test_the_town_wins_with_its_dead_when_the_mafia_is_gone():
    table = Table(PACK, ann="don", bob="doctor", cat="citizen", zoe="citizen")
    table.play("night", "ann kill bob")
    trial = hang(table, "ann")
    assert (trial.outcome, trial.winners) == ("town", ["bob", "cat", "zoe"])


def test_the_mafia_wins_when_it_is_as_many_as_everyone_else():
    table = Table(PACK, ann="don", bob="mafioso", cat="citizen", dan="citizen", eve="citizen", zoe="citizen")
    assert table.play("night", "ann kill cat").outcome is None
    night = next_night(table, "ann kill dan")
    assert (night.outcome, night.winners) == ("mafia", ["ann", "bob"])


def test_the_mafia_cannot_win_while_the_maniac_lives():
    table = Table(PACK, ann="don", bob="mafioso", max="maniac", zoe="citizen")
    assert table.play("night").outcome is None
    assert hang(table, "max").winners == ["ann", "bob"]


@pytest.mark.parametrize("victim", ["ann", "zoe"])
def test_the_maniac_wins_against_any_one_player(victim):
    night = Table(PACK, ann="don", max="maniac", zoe="citizen").play("night", f"max murder {victim}")
    assert (night.outcome, night.winners) == ("maniac", ["max"])


def test_if_everyone_dies_the_town_is_rid_of_its_enemies():
    table = Table(PACK, ann="don", max="maniac", det="detective")
    table.play("night")
    assert next_night(table, "ann kill det", "det shoot max", "max murder ann").outcome == "town"


def test_the_last_death_changes_a_role_before_the_game_ends():
    table = Table(PACK, ann="don", law="lawyer", det="detective", sam="sergeant", zoe="citizen")
    night = table.play("night", "ann kill det")
    assert night.told("sam") == ["became detective"]
    assert (night.outcome, night.winners) == ("mafia", ["ann", "law"])


@pytest.mark.parametrize("side", ["mafia", "alone"])
def test_a_subclass_with_its_own_evil_role_plays_on_without_the_don(side):
    class Homebrew(Classic):
        roles = (*Classic.roles, Role("poisoner", side))

    table = town(pack=Homebrew(), ann="don", pat="poisoner")
    table.play("night")
    assert hang(table, "ann").outcome is None
    assert table["pat"].side == side
