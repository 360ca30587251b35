"""Hearing Ukrainian."""

import pytest

from rulepacks.classic import PACK
from tests.texts.labelled import FILES, hear, lines_of
from tgmafia.texts.hearing import Listener


@pytest.fixture(scope="module")
def listener():
    return Listener(PACK, ["Оксана", "Тарас", "Olha", "Гайка"], language="uk")


@pytest.mark.parametrize(("name", "missed"), [("uk.txt", 0), ("uk-held-out.txt", 0.45)])
def test_no_labelled_line_is_misheard_and_most_are_heard(name, missed):
    lines = lines_of(next(file for file in FILES if file.name == name))
    assert [line for line in lines if line.is_misheard] == []
    assert sum(line.is_missed for line in lines) <= missed * sum(bool(line.meant) for line in lines)


def test_a_name_in_latin_letters_is_declined(listener):
    assert hear(listener, "не вірю Ользі") == {"suspect 3"}


@pytest.mark.parametrize("hedge", ["якщо", "Гайка каже, що", "если", "я не говорю что"])
def test_a_hedge_in_either_language_holds_for_words_that_both_have(listener, hedge):
    assert hear(listener, "Тарас маф") == {"suspect 2"}
    assert hear(listener, f"{hedge} Тарас маф") == set()
