"""How a computer player's words follow from what was said before."""

from collections.abc import Sequence
from enum import StrEnum

from tgmafia.engine import Statement, Topic
from tgmafia.hosting.tables.change import Change
from tgmafia.players import Cue, Line, Occasion
from tgmafia.storage.journal import Entry


class Manner(StrEnum):
    RETORT = "retort"
    """He suspects his accuser."""
    DEFLECT = "deflect"
    """Accused, he suspects a third player."""
    COUNTER = "counter"
    """He claims a role that another has claimed."""
    AGAIN = "again"
    ORDINARY = "ordinary"
    """He claims a role that many have."""


def manner_of(said: Statement, cue: Cue, change: Change, entries: Sequence[Entry]) -> Manner | None:
    if said.topic is Topic.SUSPECT and cue.occasion in (Occasion.ACCUSED, Occasion.TRIAL):
        return Manner.RETORT if cue.heard and cue.heard.seat == said.target else Manner.DEFLECT
    if said.topic is not Topic.CLAIM or not said.role:
        return None
    earlier = (entry.given for entry in entries if isinstance(entry.given, Statement))
    claimants = {each.seat for each in earlier if each.topic is Topic.CLAIM and each.role == said.role}
    if said.seat in claimants:
        return Manner.AGAIN
    game, casts = change.game, change.table.casts(change.pack)
    if all(cast.count(said.role) <= 1 for cast in casts):
        return Manner.COUNTER if claimants & set(game.seats_of()) else None
    return None if change.pack.role(said.role).actions else Manner.ORDINARY


def opening_for(cue: Cue, lines: Sequence[Line], manners: Sequence[Manner | None]) -> str | None:
    """The kind of exclamation that comes before his statements, or in their place."""
    if cue.occasion is Occasion.TRIAL:
        return "plea"
    if cue.occasion is Occasion.ASKED:
        return None if lines else "refuse"
    if cue.occasion is not Occasion.ACCUSED or Manner.RETORT in manners or Manner.COUNTER in manners:
        return None
    if cue.heard is None:
        return "cornered"
    return "exposed" if cue.heard.topic is Topic.REPORT else "protest"
