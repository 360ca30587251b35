"""Messages are parsed as they are asked for, and read as they would in a file that is parsed whole."""

import pytest
from fluent import runtime
from fluent.runtime import FluentResource

from tgmafia.packs import installed_packs
from tgmafia.texts import LANGUAGES, bundle
from tgmafia.texts.sources import Source
from tgmafia.texts.translation import original

CONTENT = """
# unused = A comment
-brand = Mafia
title = { -brand } for { $count ->
    [one] one
*[other] { $count }
}
greeting =
    Welcome to { title }.
    sum = not a message
    .again = { greeting.short }!
    .short = Hi
broken = { $
last = End
"""


def worded(texts, key, **arguments):
    return texts.format(texts.pattern(key), arguments)


def test_a_message_comes_with_all_that_it_refers_to():
    texts = bundle.Bundle("en", [CONTENT, "last = Later"])
    assert worded(texts, "greeting", count=2) == ("Welcome to Mafia for 2.\nsum = not a message", [])
    assert worded(texts, "greeting.again") == ("Hi!", [])
    assert worded(texts, "last") == ("Later", [])
    assert [key for key in ("unused", "sum", "broken", "greeting.v2") if texts.pattern(key)] == []


def test_an_override_holds_where_other_messages_refer_to_it():
    texts = bundle.Bundle("en", [CONTENT])
    texts.override(FluentResource("title = { last }"))
    assert worded(texts, "greeting")[0].startswith("Welcome to End.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_languages_name_is_read_without_its_other_texts(language, monkeypatch):
    parsed = []
    monkeypatch.setattr(runtime, "FluentResource", lambda text: parsed.append(text) or FluentResource(text))
    texts = bundle.Bundle(language, (file.read_text(encoding="utf-8") for file in Source().shipped(language)))
    name, _ = worded(texts, "language-name")
    assert parsed == [f"language-name = {name}\n"]


def test_no_english_text_is_lost_in_cutting_the_files_up():
    for source in (Source(), Source.of(installed_packs()["open"])):
        texts = bundle.Bundle("en", (file.read_text(encoding="utf-8") for file in source.shipped("en")))
        assert [key for key in original(source).texts if key[0] != "-" and not texts.pattern(key)] == []
