"""Text as people type and save it."""

import codecs
import unicodedata

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class UnknownEncoding(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


def decode_file(data: bytes) -> str:
    """UTF-8, or what a byte order mark says. Other encodings cannot be told apart, so they are not guessed."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise UnknownEncoding(data.count(b"\n", 0, error.start) + 1) from error
    if "\0" in text:
        raise UnknownEncoding(text.count("\n", 0, text.index("\0")) + 1)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def fold(text: str) -> str:
    """The form in which typed names are compared: any letter case, Unicode form or spacing, and `е` for `ё`."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())
