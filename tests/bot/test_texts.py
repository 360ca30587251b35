"""A `text(key)` matches what the bot writes under that key, and cannot quietly match nothing or everything."""

import pytest

from tests.bot.texts import text
from tgmafia.packs import require_pack
from tgmafia.texts import Words

ENGLISH, RUSSIAN = (Words(language, require_pack("classic")).plain for language in ("en", "ru"))


@pytest.mark.parametrize(
    ("key", "options"),
    [
        ("no-such-text", {}),
        ("role-don.no_such_attribute", {}),
        ("role-don", {"of": "cattani"}),
        ("lobby-players", {"no_such_variable": 1}),
    ],
)
def test_what_the_texts_do_not_have_is_an_error(key, options):
    with pytest.raises(LookupError):
        text(key, **options)


def test_a_text_with_no_words_of_its_own_needs_a_variable():
    with pytest.raises(ValueError, match="needs its variables"):
        text("panel-title")
    assert text("panel-title", group="<i>") == ENGLISH("panel-title", phase="Dusk", group="<i>")


@pytest.mark.parametrize("missing", [1, 2, 5, 21])
def test_a_given_number_must_be_the_one_shown_and_any_other_is_accepted(missing):
    for words in (ENGLISH, RUSSIAN):
        shown = words("denied-too-few", missing=missing)
        assert shown == text("denied-too-few")
        assert [n for n in range(30) if text("denied-too-few", missing=n).is_in(shown)] == [missing]


def test_a_number_is_not_found_in_a_longer_one():
    assert not text("phase-night", round=1).is_in(ENGLISH("phase-night", round=12))


def test_every_wording_is_accepted_in_the_language_asked_for():
    for key in ("fact-quiet_night", "fact-quiet_night.v2"):
        assert RUSSIAN(key) == text("fact-quiet_night", language="ru")
        assert RUSSIAN(key) != text("fact-quiet_night", language="en")
