import pytest

from rulepacks.classic import PACK
from tests.texts.labelled import FILES, hear, lines_of
from tgmafia.texts.hearing import Listener
from tgmafia.texts.hearing.listener import LONGEST_LINE


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_no_labelled_line_is_misheard_and_few_are_missed(file):
    lines = lines_of(file)
    assert [line.text for line in lines if line.is_misheard] == []
    allowed = 0.3 if "held-out" in file.name else 0.03
    assert sum(line.is_missed for line in lines) <= allowed * sum(bool(line.meant) for line in lines)


def test_a_name_that_fits_two_players_is_neithers():
    listener = Listener(PACK, ["Ann", "Sam Hill", "Sam Dale"])
    assert hear(listener, "vote sam") == set()
    assert hear(listener, "vote sam dale") == {"vote 3"}


def test_a_long_text_is_not_read():
    listener = Listener(PACK, ["Ann", "Bo"])
    assert hear(listener, "I suspect Bo".ljust(LONGEST_LINE, ".")) == {"suspect 2"}
    assert hear(listener, "I suspect Bo".ljust(LONGEST_LINE + 1, ".")) == set()
