"""The names, the options and the memory that the rules of `mayor` share."""

from msgspec import Struct, field

from tgmafia import engine
from tgmafia.engine import Flag, OneOf, Seat, Whole

LIGHT, DARK, COLOURLESS = "light", "dark", "none"
INTRODUCTIONS, DAY, NIGHT = "introductions", "day", "night"
JOKER, WEREWOLF, GHOSTS = "joker", "werewolf", "ghosts"
BY_LOT, BY_LIST, BY_HEIR = "lot", "list", "heir"
KITS = range(1, 7)
LONGEST_TEXT = 4096
"""Writing is half of this game, so a text may fill a message."""

FIRST = OneOf("first", BY_LOT, (BY_LOT, DAY, NIGHT))
SUCCESSION = OneOf("succession", BY_LIST, (BY_LIST, BY_HEIR, BY_LOT))
DOCTOR_HEALS_GHOSTS = Flag("doctor_heals_ghosts", True)
GHOST_QUORUM = Whole("ghost_quorum", 2, 1, 14)
POISON_KIT = OneOf("poison_kit", BY_LOT, (BY_LOT, *map(str, KITS)), in_menu=False)


class Memory(Struct, frozen=True):
    first: str = field(name="first", default=DAY)
    """The turn that opens each round."""
    stopped: tuple[Seat, ...] = field(name="stopped", default=())
    """Whom the last turn stopped for this one. A team member counts only if he leads."""
    heirs: dict[str, Seat] = field(name="heirs", default_factory=dict)
    """Whom a leader of each team last named."""
    armour: dict[Seat, int] = field(name="armour", default_factory=dict)
    """The last turn that each armour covers."""
    skins: tuple[str, ...] = field(name="skins", default=())
    """The roles that fell in the turn when the werewolf changed. The group cannot tell which he took."""


Asking = engine.Asking[Memory]
Draft = engine.Draft[Memory]
Game = engine.Game[Memory]


def has_armour(game: Game, seat: Seat) -> bool:
    return game.turn <= game.memory.armour.get(seat, 0)
