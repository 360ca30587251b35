import pytest

from tgmafia.features.game.durations import duration, parse_duration
from tgmafia.texts import LANGUAGES, Words, plain, seconds_in


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_length_of_time_can_be_typed_as_the_bot_writes_it(language):
    lengths = [count * unit for count in (1, 2, 5, 21) for unit in (1, 60, 3600, 86400)]
    assert [parse_duration(plain(duration(Words(language), each)), 60, language) for each in lengths] == lengths


def test_a_russian_year_is_not_a_ukrainian_hour():
    assert (seconds_in("Год", "uk"), seconds_in("Год", "ru"), seconds_in("час", "uk")) == (3600, 0, 3600)
