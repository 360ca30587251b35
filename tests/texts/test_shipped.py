"""A partial language that ships has all that a player or an admin sees with `classic` and `open`."""

import pytest

from tgmafia.packs import installed_packs
from tgmafia.texts import LANGUAGES, Words
from tgmafia.texts.bundle import Bundle
from tgmafia.texts.catalogue import complete_languages
from tgmafia.texts.sources import Source
from tgmafia.texts.translation import is_for_translators, original

PARTIAL = [language for language in LANGUAGES if language not in complete_languages()]
NOT_IN_A_CHAT = ("sandbox-", "init-", "simulate-")
# A setup's balance shows these.
IN_A_CHAT = ("simulate-draw", "simulate-unfinished")


def is_needed(source, key):
    if source.pack not in ("", "classic", "open"):
        return key in ("pack", "pack.blurb")
    is_seen = key in IN_A_CHAT or not key.startswith(NOT_IN_A_CHAT)
    return is_seen and is_for_translators(key) and not key.endswith(".icon")


@pytest.mark.parametrize("language", PARTIAL)
def test_it_lacks_no_text_of_a_chat(language):
    for source in (Source(), *map(Source.of, installed_packs().values())):
        own = Bundle(language, (file.read_text(encoding="utf-8") for file in source.shipped(language)))
        assert [key for key in original(source).texts if is_needed(source, key) and not own.pattern(key)] == []


def test_those_that_a_model_translated_say_so():
    assert [language for language in LANGUAGES if Words(language).note] == ["es", "uk", "uz"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_descriptions_fit_telegrams_limits(language):
    words = Words(language)
    assert len(words.plain("bot-description")) <= 512
    assert len(words.plain("bot-about")) <= 120
