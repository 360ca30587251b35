"""The names, options and memory that the rules of `open` share."""

from typing import TypeVar, cast

from msgspec import Struct, field
from msgspec.structs import replace

from tgmafia import engine
from tgmafia.engine import Flag, OneOf, Option, RoleDesign, Seat, Setting, Whole

TOWN, MAFIA, CULT, ALONE = "town", "mafia", "cult", "alone"
SIDES = (TOWN, MAFIA, CULT, ALONE)
NIGHT, DISCUSSION, VOTE, TRIAL, REVENGE = "night", "discussion", "vote", "trial", "revenge"
DAY = "day"

GOON, CULTIST = "goon", "cultist"
"""What those who change sides become."""

MOST = 9999
"""The highest value of any count."""

# What shapes the game belongs to a setup, so a group's settings cannot upset one.
START = OneOf("start", NIGHT, (NIGHT, DAY), in_menu=False)
NIGHTLESS = Flag("nightless", default=False, in_menu=False)
FIRST_KILL = Whole("first_kill", 1, 1, MOST, in_menu=False)
WHITE_FLAG = Whole("white_flag", 0, 0, MOST, in_menu=False)
WITH_TRIAL = Flag("trial", default=False)
SHOW_ROLES = Flag("show_roles", default=True)
SECRET_VOTES = Flag("secret_votes", default=False)
ABSTAINING = Flag("abstaining", default=False)
OPTIONS = (START, NIGHTLESS, FIRST_KILL, WITH_TRIAL, WHITE_FLAG, SHOW_ROLES, SECRET_VOTES, ABSTAINING)

Ties = tuple[tuple[Seat, Seat], ...]


class Today(Struct, frozen=True, omit_defaults=True):
    """What lasts from a night until the end of the next day."""

    voteless: tuple[Seat, ...] = field(name="voteless", default=())
    reprieved: tuple[Seat, ...] = field(name="reprieved", default=())
    marks: Ties = field(name="marks", default=())
    """If the first dies, so does the second."""


class Memory(Struct, frozen=True, omit_defaults=True):
    roles: dict[str, RoleDesign] = field(name="roles", default_factory=dict)
    """Every role that can come into play, so that no later change to a setup or the library reaches this game."""
    dealt: tuple[str, ...] = field(name="dealt", default=())
    today: Today = field(name="today", default=Today())
    accused: Seat | None = field(name="accused", default=None)
    avenger: Seat | None = field(name="avenger", default=None)
    """The hanged player whose revenge is due."""
    just_died: tuple[Seat, ...] = field(name="just_died", default=())
    """Those who have yet to get their time for last words."""
    last_loss: int = field(name="last_loss", default=0)
    """The last round in which anyone left."""
    early_winners: tuple[Seat, ...] = field(name="early_winners", default=())
    admitted: tuple[Seat, ...] = field(name="admitted", default=())
    """Strangers who have lost that trait."""
    lovers: Ties = field(name="lovers", default=())
    """Each pair, both ways round."""
    shown: dict[Seat, str] = field(name="shown", default_factory=dict)
    """The roles that the group has been shown."""
    faceless: tuple[Seat, ...] = field(name="faceless", default=())
    """Those who died with no role shown, in a game that shows roles."""
    poisoned: tuple[Seat, ...] = field(name="poisoned", default=())
    doused: tuple[Seat, ...] = field(name="doused", default=())
    idols: Ties = field(name="idols", default=())
    """If the second leaves, the first joins the mafia."""
    revealed: tuple[Seat, ...] = field(name="revealed", default=())
    """Those whose vote has grown since they showed their role."""


Asking = engine.Asking[Memory]
Draft = engine.Draft[Memory]
Game = engine.Game[Memory]

S = TypeVar("S", bound=Setting)


def design_of(game: Game, seat: Seat) -> RoleDesign:
    return game.memory.roles[game.player(seat).role]


def trait(game: Game, seat: Seat, which: Option[S]) -> S:
    return cast(S, game.memory.roles[game.players[seat - 1].role].traits.get(which.id, which.default))


def note_for_today(draft: Draft, **changes: object) -> None:
    draft.remember(today=replace(draft.memory.today, **changes))
