import pytest

from rulepacks.classic import PACK
from tests.texts.labelled import FILES, hear, lines_of
from tgmafia.pictures.lettering import drawable, legible
from tgmafia.texts.hearing import Listener


@pytest.mark.parametrize(("is_held_out", "missed"), [(False, 0.03), (True, 0.4)])
def test_no_labelled_line_is_misheard_and_most_are_heard(is_held_out, missed):
    files = (file for file in FILES if file.name.startswith("uz") and ("held-out" in file.name) == is_held_out)
    lines = [line for file in files for line in lines_of(file)]
    assert lines
    assert [line for line in lines if line.is_misheard] == []
    assert sum(line.is_missed for line in lines) <= missed * sum(bool(line.meant) for line in lines)


@pytest.mark.parametrize("typed", [*"'`‘’ʻʼ", ""])
def test_any_apostrophe_or_none_is_understood(typed):
    listener = Listener(PACK, ["Aziz", "Oʻktam"], language="uz")
    assert hear(listener, f"O{typed}ktam yolg{typed}on gapiryapti") == {"suspect 2"}
    assert hear(listener, f"men ma{typed}shuqaman") == {"claim mistress"}


def test_a_name_that_ends_like_a_suffix_keeps_its_end():
    listener = Listener(PACK, ["Aziz", "Sul", "Sulni"], language="uz")
    assert hear(listener, "Sulni mafiya") == {"suspect 3"}
    assert hear(listener, "Sulnini osamiz") == {"vote 3"}


def test_a_name_with_a_turned_comma_is_drawn():
    assert drawable(legible("Gʻayrat", "spare")) == "G‘ayrat"
