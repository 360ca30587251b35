from rulepacks.classic import PACK
from tests.packs.classic.tables import hang, next_night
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
