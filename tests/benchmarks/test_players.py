import pytest

from benchmarks.players.__main__ import MEASURES


@pytest.mark.slow
@pytest.mark.parametrize("name", MEASURES)
def test_every_measure_runs_and_names_a_table(name, capsys):
    measure, _ = MEASURES[name]
    measure(2)
    assert "classic at " in capsys.readouterr().out
