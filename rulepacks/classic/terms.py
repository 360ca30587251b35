"""The names, options and memory that the rules of `classic` share."""

from msgspec import Struct, field

from tgmafia import engine
from tgmafia.engine import Flag, Seat

TOWN, MAFIA, ALONE = "town", "mafia", "alone"
NIGHT, DISCUSSION, VOTE, TRIAL, REVENGE = "night", "discussion", "vote", "trial", "revenge"

SHOW_ROLES = Flag("show_roles", default=True)
SHOW_KILLERS = Flag("show_killers", default=False)
SECRET_VOTES = Flag("secret_votes", default=False)
ABSTAINING = Flag("abstaining", default=False)


class Memory(Struct, frozen=True):
    accused: Seat | None = field(name="accused", default=None)
    just_died: tuple[Seat, ...] = field(name="just_died", default=())
    """Those whom the last phase killed, and who have this one for their last words."""
    voteless: tuple[Seat, ...] = field(name="voteless", default=())
    """Those who have lost today's vote."""
    avenger: Seat | None = field(name="avenger", default=None)
    """The hanged player whose revenge is due."""
    unmasked: tuple[Seat, ...] = field(name="unmasked", default=())
    """Those whose role is known even where deaths show none."""
    early_winners: tuple[Seat, ...] = field(name="early_winners", default=())
    """Those who have won, however the game ends."""


Asking = engine.Asking[Memory]
Draft = engine.Draft[Memory]
Game = engine.Game[Memory]
