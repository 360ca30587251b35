"""The names and the memory that the rules of `cattani` share."""

from msgspec import Struct, field

from tgmafia import engine
from tgmafia.engine import Seat

INSPECTOR, TRAMP, DOCTOR, CITIZEN = "inspector", "tramp", "doctor", "citizen"
MAFIOSO, JOURNALIST, LAWYER = "mafioso", "journalist", "lawyer"
COURTESAN, HACKER, HITMAN, THIEF = "courtesan", "hacker", "hitman", "thief"
MANIAC = "maniac"
"""Both a role and its side."""
TOWN, MAFIA, INDEPENDENT = "town", "mafia", "independent"

ROLL_CALL, NIGHT, DAY, DEFENCE, TRIAL, CHASE = "roll_call", "night", "day", "defence", "trial", "chase"
# Not the roll call: it may end in a new deal, so no money can move in it.
TRADING_HOURS = (NIGHT, DAY, DEFENCE, TRIAL, CHASE)


class Contract(Struct, frozen=True):
    kind: str = field(name="kind")
    """The role that it hires."""
    client: Seat = field(name="client")
    target: Seat = field(name="target")
    amount: int = field(name="amount")
    number: int = field(name="number")
    """Tags its payment and its refund, so that the refund finds the payer after his seat has changed hands."""


class Case(Struct, frozen=True):
    """The day's proceedings against one player, for as long as they last."""

    accused: Seat = field(name="accused")
    accusers: tuple[Seat, ...] = field(name="accusers")
    condemners: tuple[Seat, ...] = field(name="condemners", default=())
    catcher: Seat | None = field(name="catcher", default=None)


class Memory(Struct, frozen=True):
    shooter: Seat = field(name="shooter", default=0)
    """The mafioso whose turn came last."""
    bomb_spent: bool = field(name="bomb_spent", default=False)
    patients: tuple[Seat, ...] = field(name="patients", default=())
    """Whom the doctor treated on the last two nights, as far as his row is unbroken."""
    lawyers_client: Seat | None = field(name="lawyers_client", default=None)
    robbed: tuple[Seat, ...] = field(name="robbed", default=())
    trusted: tuple[Seat, ...] = field(name="trusted", default=())
    """Who has been let into `justice`."""
    enemies_found: tuple[tuple[Seat, Seat], ...] = field(name="enemies_found", default=())
    """Each checker with an enemy for whom he has already earned."""
    contracts: tuple[Contract, ...] = field(name="contracts", default=())
    """The open ones, which hold their clients' money."""
    contracts_placed: int = field(name="contracts_placed", default=0)
    earnings: dict[Seat, int] = field(name="earnings", default_factory=dict)
    case: Case | None = field(name="case", default=None)
    last_loss: int = field(name="last_loss", default=0)
    """The last round in which someone went out."""


Asking = engine.Asking[Memory]
Draft = engine.Draft[Memory]
Game = engine.Game[Memory]


def present(game: Game) -> list[Seat]:
    """The living, without those who are removed and only wait for the phase to close."""
    return [player.seat for player in game.living if not player.removed]
