"""Text as people type and save it."""

import json
import re
import unicodedata
from io import BytesIO, TextIOWrapper

WORD = re.compile(r"[^\W\d_]+(?:['‘’`][^\W\d_]+)*")


def decode_file(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with any line ends. Code pages cannot be told apart, so they raise an error."""
    return TextIOWrapper(BytesIO(data), json.detect_encoding(data)).read()


def line_of(error: UnicodeDecodeError) -> int:
    return error.object.count(b"\n", 0, error.start) + 1


def fold(text: str) -> str:
    """The form in which typed names are compared: any letter case, Unicode form or spacing, and `е` for `ё`."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def bare_letters(text: str) -> str:
    """Folded, and without spaces, punctuation or the accents that people leave out."""
    # Unicode counts two of the apostrophes as letters.
    return "".join(each for each in unicodedata.normalize("NFKD", fold(text)) if each.isalnum() and each not in "ʻʼ")


def bare_words(text: str) -> str:
    """Folded, and each word without its accents and apostrophes. All that is between the words stays."""
    return WORD.sub(lambda word: bare_letters(word[0]), fold(text))
