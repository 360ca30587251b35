"""Hints for computer players: what facts say about who is who, and what an unusual order is good for."""

from msgspec import Struct

from tgmafia.engine.actions import Intent
from tgmafia.engine.values import Args, Seat


class Clue(Struct, frozen=True):
    player: Seat
    sides: tuple[str, ...]
    """He is on one of these."""
    role: str | None = None
    certainty: float = 1.0
    """From 0, for a clue that says nothing, to 1."""
    is_alibi: bool = False
    """It shows only that he killed nobody tonight, which is next to sure if one enemy is left."""


class Suggestion(Struct, frozen=True):
    """A whole order. With neither a clue nor an intent, it is simply to the sender's gain."""

    action: str
    args: Args
    publishes: Clue | None = None
    """What the table will make of it."""
    is_forged: bool = False
    intent: Intent | None = None
    """What it does to the first player that it names."""
