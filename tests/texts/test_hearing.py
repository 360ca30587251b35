import pytest

from rulepacks.classic import PACK
from tests.texts.labelled import FILES, hear, lines_of
from tgmafia.packs import require_pack
from tgmafia.texts.hearing import Listener
from tgmafia.texts.hearing.listener import LONGEST_LINE


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("is_held_out", "misheard", "missed"), [(False, 0, 0.03), (True, 0.02, 0.4)])
def test_hardly_a_labelled_line_is_misheard_and_most_are_heard(language, is_held_out, misheard, missed):
    files = (file for file in FILES if file.name.startswith(language) and ("held-out" in file.name) == is_held_out)
    lines = [line for file in files for line in lines_of(file)]
    assert lines
    assert sum(line.is_misheard for line in lines) <= misheard * len(lines)
    assert sum(line.is_missed for line in lines) <= missed * sum(bool(line.meant) for line in lines)


@pytest.mark.parametrize("line", ["i am the detective", "im the cop", "я ком"])
@pytest.mark.parametrize("role", ["detective", "cop", "seer"])
def test_slang_means_the_role_that_is_in_play(line, role):
    pack = require_pack("open")
    assert hear(Listener(pack, ["Ann", "Bo"], [role, "goon"]), line, pack) == {f"claim {role}"}


def test_a_name_that_fits_two_players_is_neithers():
    listener = Listener(PACK, ["Ann", "Sam Hill", "Sam Dale"])
    assert hear(listener, "vote sam") == set()
    assert hear(listener, "vote sam dale") == {"vote 3"}


def test_a_long_text_is_not_read():
    listener = Listener(PACK, ["Ann", "Bo"])
    assert hear(listener, "I suspect Bo".ljust(LONGEST_LINE, ".")) == {"suspect 2"}
    assert hear(listener, "I suspect Bo".ljust(LONGEST_LINE + 1, ".")) == set()
