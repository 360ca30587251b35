"""What a computer player wants to say, and why he is given the floor. The words are found elsewhere."""

from enum import StrEnum
from typing import NamedTuple

from tgmafia.engine import Seat, Statement


class Occasion(StrEnum):
    FLOOR = "floor"
    """Nobody has addressed him, and he may say nothing."""
    ACCUSED = "accused"
    """He has been suspected, reported as an enemy or put up for the vote, or someone has claimed his role."""
    ASKED = "asked"
    TRIAL = "trial"
    LAST_WORDS = "last_words"


class Cue(NamedTuple):
    occasion: Occasion
    heard: Statement | None = None
    """What he answers, when accused or asked."""


class Ground(StrEnum):
    """Why he suspects or trusts the target of his statement."""

    HUNCH = "hunch"
    CHECKED = "checked"
    """By his own check, which he has reported."""
    REPORTED = "reported"
    """By the check that the other has reported."""
    AGREES = "agrees"
    """The other has said or voted so."""
    ELIMINATION = "elimination"
    """The counts of roles leave little else."""

    # Only against the target.
    DEFENDED = "defended"
    """He stood up for the other, who proved an enemy."""
    ACCUSED = "accused"
    """He went after the other, who proved innocent."""
    GRUDGE = "grudge"
    """He went after the speaker."""
    IMPOSTOR = "impostor"
    """He claims the speaker's own role."""
    CONTESTED = "contested"
    """He and the other claim the same role."""
    LIED = "lied"
    """Something that he said has proved false."""
    MOTIVE = "motive"
    """The other went after him, and was killed."""
    QUIET = "quiet"

    # Only in the target's favour.
    HUNTED = "hunted"
    """He went after the other, who proved an enemy."""
    UNCONTESTED = "uncontested"
    """Nobody else claims his role."""


class Reason(NamedTuple):
    kind: Ground
    other: Seat | None = None


class Line(NamedTuple):
    statement: Statement
    reason: Reason | None = None
    """For suspicion, trust or a call to vote."""
