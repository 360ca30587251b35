import pytest

from rulepacks.classic import PACK
from tests.texts.labelled import FILES, hear, lines_of
from tgmafia.pictures.lettering import drawable, legible
from tgmafia.texts.hearing import Listener


def test_no_line_that_the_patterns_were_fitted_to_is_misheard_or_missed():
    (file,) = (each for each in FILES if each.name == "uz.txt")
    assert [line for line in lines_of(file) if line.heard != line.meant] == []


@pytest.mark.parametrize("typed", [*"'`‘’ʻʼ", ""])
def test_any_apostrophe_or_none_is_understood(typed):
    listener = Listener(PACK, ["Aziz", "Oʻktam"])
    assert hear(listener, f"O{typed}ktam yolg{typed}on gapiryapti") == {"suspect 2"}
    assert hear(listener, f"men ma{typed}shuqaman") == {"claim mistress"}


def test_a_name_that_ends_like_a_suffix_keeps_its_end():
    listener = Listener(PACK, ["Aziz", "Sul", "Sulni"])
    assert hear(listener, "Sulni mafiya") == {"suspect 3"}
    assert hear(listener, "Sulnini osamiz") == {"vote 3"}


def test_a_name_with_a_turned_comma_is_drawn():
    assert drawable(legible("Gʻayrat", "spare")) == "G‘ayrat"
