"""What is left of a game when it is over: a web page to read, and a game file to replay."""

from tgmafia.chronicle.export import as_game_file
from tgmafia.chronicle.history import History
from tgmafia.chronicle.page import as_html

__all__ = ["History", "as_game_file", "as_html"]
