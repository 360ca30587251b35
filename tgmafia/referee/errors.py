"""What is wrong with a game file."""

from collections.abc import Collection
from difflib import get_close_matches

from tgmafia.texts import Words
from tgmafia.typed_text import fold


class BrokenFile(Exception):
    """`key` names the text that gives the cause. `known` are the names that a misspelt `name` may have meant,
    unless the `nearest` is given.
    """

    def __init__(
        self, line: int, key: str, *, known: Collection[str] = (), nearest: str | None = None, **details: str | int
    ) -> None:
        super().__init__(line, key, details)
        self.line = line
        self.key = key
        self.known = known
        self.nearest = nearest
        self.details = details

    def describe(self, words: Words) -> str:
        cause = words.plain(self.key, **self.details)
        # The search is slow, and many of these errors are caught and never shown.
        names = {fold(name): name for name in self.known}
        alike = get_close_matches(fold(str(self.details.get("name", ""))), names, n=1)
        nearest = names[alike[0]] if alike else self.nearest
        hint = words.plain("file-nearest", name=nearest) if nearest else ""
        return f"{words.plain('file-line', line=str(self.line), cause=cause)} {hint}".strip()


def check_limit(line: int, count: int, limit: int, key: str) -> None:
    if count > limit:
        raise BrokenFile(line, key, limit=limit)
