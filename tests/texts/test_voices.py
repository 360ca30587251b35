"""The keys of voices are put together as a game is played, so no search of the source would miss one."""

import pytest

from tgmafia.engine import Lot
from tgmafia.players import Ground
from tgmafia.texts import LANGUAGES, Words
from tgmafia.texts.voices import TEMPERAMENTS, computer_names, temperament_of, varied_names

KINDS = """suspect trust vote ask claim innocent found clean retort deflect counter
    protest exposed cornered plea refuse thanks noted mourn farewell"""


def test_every_temperament_has_every_kind_of_line():
    keys = (f"voice-{voice}-{kind}.v2" for voice in TEMPERAMENTS for kind in KINDS.split())
    assert [key for key in keys if not Words("en").has(key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_that_two_languages_share_has_one_temperament(language):
    places = enumerate(computer_names(language))
    assert [name for place, name in places if temperament_of(name) != TEMPERAMENTS[place % len(TEMPERAMENTS)]] == []


def test_every_ground_has_words():
    has = Words("en").has
    assert [each for each in Ground if not any(has(f"voice-because-{way}-{each}") for way in ("for", "against"))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_small_solo_table_has_every_temperament_and_a_full_one_every_name(language):
    names = varied_names(language, Lot("any"))
    assert {temperament_of(name) for name in names[: len(TEMPERAMENTS)]} == set(TEMPERAMENTS)
    assert sorted(names) == sorted(computer_names(language))
