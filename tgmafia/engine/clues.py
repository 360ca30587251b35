"""What facts say about who is who: a hint for computer players."""

from msgspec import Struct

from tgmafia.engine.values import Seat


class Clue(Struct, frozen=True):
    player: Seat
    sides: tuple[str, ...]
    """He is on one of these."""
    role: str | None = None
    certainty: float = 1.0
    """From 0, for a clue that says nothing, to 1."""
