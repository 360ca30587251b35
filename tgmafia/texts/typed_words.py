"""The words that people type after a command."""

from tgmafia.texts.catalogue import Words
from tgmafia.texts.languages import LANGUAGES
from tgmafia.typed_text import bare_letters


def is_said(typed: str, key: str) -> bool:
    """In any language. The text lists the ways to say something, with commas between."""
    ways = (way for language in LANGUAGES for way in Words(language).plain(key).split(","))
    return bool(letters := bare_letters(typed)) and letters in map(bare_letters, ways)
