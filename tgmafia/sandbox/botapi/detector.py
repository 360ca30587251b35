"""What Telegram makes live by itself in any text. Where this differs from TDLib, it finds more."""

import re
from collections.abc import Iterator

# Beyond Latin-1, a domain may hold anything but spaces and general punctuation: emoji, marks and joiners too.
_DOMAIN = r"[^\s\x00-,./:-@\[-^`{}|\x7f-\xbf\u2000-\u200b\u200e\u200f\u2016-\u206f]"
# Telegram's list is long and changes, so any word passes, unless it is capitalised like the start of a sentence.
_TOP_LEVEL = r"(?:xn--[a-z0-9-]+|(?!(?-i:[A-ZА-Я][a-zа-я]+\b))[^\W\d_]{2,})"
_TAIL = r"""[^\s<>"«»]*[^\s<>"«».,:;!?')]"""
_TAG = r"[\w·\u200c\u0d80-\u0dff]"
_PATTERN = re.compile(
    rf"""
      (?P<email> (?<![a-z0-9_.+-]) [a-z0-9_.+-]+ @ (?:[a-z0-9_-]+\.)+ [a-z]{{2,}} \b )
    | (?P<url> (?:https?|ftp|tg|ton|tonsite):// {_TAIL}
             | (?: (?: (?<!{_DOMAIN}) (?:{_DOMAIN}+\.){{1,16}} | @[^\s@]*@\. ) {_TOP_LEVEL}
                 | \b (?:\d{{1,3}}\.){{3}} \d+ )
               (?: (?:[/?\#] | :(?=\d)) {_TAIL} )? )
    | (?P<bot_command> (?<![\w/<>]) /(?a:\w{{1,64}} (?:@\w{{3,32}})? (?![\w/<>])) )
    | (?P<mention> (?<!\w) @(?a:\w{{3,32}}) \b )
    | (?P<hashtag> (?<![^\W_]) \# (?={_TAG}*[^\W\d_]) {_TAG}+ (?:@(?a:\w{{3,32}}))? )
    | (?P<cashtag> (?<![^\W_]) \$ (?-i:1INCH|[A-Z]{{1,8}}) (?a:\b) )
    | (?P<bank_card_number> (?a: (?<!\d) \d (?:[ -]?\d){{12,18}} (?!\d) ) )
    | (?P<phone_number> (?<!\w) \+ \d{{7,15}} \b )
    """,
    re.IGNORECASE | re.VERBOSE,
)
AUTOMATIC = frozenset(_PATTERN.groupindex)


def detect(text: str) -> Iterator[tuple[str, int, int]]:
    """Each live part's entity type, start and end."""
    return ((str(match.lastgroup), *match.span()) for match in _PATTERN.finditer(text))
