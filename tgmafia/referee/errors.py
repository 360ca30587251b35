"""What is wrong with a game file."""

from tgmafia.texts import Words


class BrokenFile(Exception):
    """`key` names the text that gives the cause."""

    def __init__(self, line: int, key: str, *, nearest: str | None = None, **details: str | int) -> None:
        super().__init__(line, key, details)
        self.line = line
        self.key = key
        self.nearest = nearest
        self.details = details

    def describe(self, words: Words) -> str:
        cause = words.plain(self.key, **self.details)
        hint = words.plain("file-nearest", name=self.nearest) if self.nearest else ""
        return f"{words.plain('file-line', line=str(self.line), cause=cause)} {hint}".strip()
