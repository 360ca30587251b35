"""How a pack declares what is worth telling a friend about."""

from collections.abc import Callable
from dataclasses import dataclass

from tgmafia.engine.records import Record


@dataclass(frozen=True)
class Achievement:
    id: str
    """Names the text `achievement-ID`, with its `.icon` and `.about`. It is stored, so it never changes."""
    is_met: Callable[[Record], bool]
    games: int = 1
    """In how many games it must be met."""
    in_a_row: bool = False
    is_title: bool = False
    """Its owner may wear its name in the lobby."""
