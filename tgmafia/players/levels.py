"""How well computer players play."""

from enum import StrEnum
from typing import NamedTuple


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Skill(NamedTuple):
    whim: float
    """A player whose merit is this much lower is picked e times less often."""
    prejudice: float
    """How far a hunch can move his enmity toward a player of whom he knows nothing."""
    gullibility: float
    """The same, between two who claim one role."""
    bluffs: bool
    """As an outsider he claims falsely, and votes against his own."""
    minds_roles: bool
    """He guards or hunts whoever is believed to have a role that matters."""
    thinks_ahead: bool
    """He does not strike where a doctor is sure to be waiting."""


SKILLS = {
    Level.EASY: Skill(whim=0.15, prejudice=0.3, gullibility=1.6, bluffs=False, minds_roles=False, thinks_ahead=False),
    Level.NORMAL: Skill(whim=0.02, prejudice=0.0, gullibility=1.6, bluffs=True, minds_roles=True, thinks_ahead=False),
    Level.HARD: Skill(whim=0.01, prejudice=0.0, gullibility=0.0, bluffs=True, minds_roles=True, thinks_ahead=True),
}
