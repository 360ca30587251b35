"""The names, options and memory that the rules of `classic` share."""

from dataclasses import dataclass

from tgmafia import engine
from tgmafia.engine import Flag, Seat

TOWN, MAFIA, ALONE = "town", "mafia", "alone"
NIGHT, DISCUSSION, VOTE, TRIAL, REVENGE = "night", "discussion", "vote", "trial", "revenge"

SHOW_ROLES = Flag("show_roles", default=True)
SECRET_VOTES = Flag("secret_votes", default=False)
ABSTAINING = Flag("abstaining", default=False)


@dataclass(frozen=True)
class Memory:
    accused: Seat | None = None
    just_died: tuple[Seat, ...] = ()
    """Those whom the last phase killed, and who have this one for their last words."""
    voteless: tuple[Seat, ...] = ()
    """Those who have lost today's vote."""
    avenger: Seat | None = None
    """The hanged player whose revenge is due."""
    unmasked: tuple[Seat, ...] = ()
    """Those whose role is known even where deaths show none."""
    early_winners: tuple[Seat, ...] = ()
    """Those who have won, however the game ends."""


Asking = engine.Asking[Memory]
Draft = engine.Draft[Memory]
Game = engine.Game[Memory]
