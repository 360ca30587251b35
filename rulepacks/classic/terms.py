"""The names and the memory that the rules of `classic` share."""

from dataclasses import dataclass

from tgmafia import engine
from tgmafia.engine import Seat

TOWN, MAFIA = "town", "mafia"
NIGHT, DISCUSSION, VOTE, TRIAL = "night", "discussion", "vote", "trial"


@dataclass(frozen=True)
class Memory:
    accused: Seat | None = None
    just_died: tuple[Seat, ...] = ()
    """Those whom the last phase killed, and who have this one for their last words."""


Asking = engine.Asking[Memory]
Draft = engine.Draft[Memory]
Game = engine.Game[Memory]
