"""Facts into words, through Fluent."""

from markupsafe import escape

from tgmafia.texts.catalogue import Words, use_languages
from tgmafia.texts.languages import LANGUAGES, language_of
from tgmafia.texts.markup import Html, bold, join, lines, paragraphs, plain, quotation
from tgmafia.texts.names import clean_name, clean_title, shorten, show_name
from tgmafia.texts.narrator import Narrator
from tgmafia.texts.theme import NO_THEME, Theme
from tgmafia.texts.themed_words import words_under
from tgmafia.texts.time_units import seconds_in
from tgmafia.texts.typed_words import is_said

__all__ = [
    "LANGUAGES",
    "NO_THEME",
    "Html",
    "Narrator",
    "Theme",
    "Words",
    "bold",
    "clean_name",
    "clean_title",
    "escape",
    "is_said",
    "join",
    "language_of",
    "lines",
    "paragraphs",
    "plain",
    "quotation",
    "seconds_in",
    "shorten",
    "show_name",
    "use_languages",
    "words_under",
]
