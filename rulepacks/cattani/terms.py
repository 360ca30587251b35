"""The names and the memory that the rules of `cattani` share."""

from dataclasses import dataclass, field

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


@dataclass(frozen=True)
class Contract:
    kind: str
    """The role that it hires."""
    client: Seat
    target: Seat
    amount: int
    number: int
    """Tags its payment and its refund, so that the refund finds the payer after his seat has changed hands."""


@dataclass(frozen=True)
class Case:
    """The day's proceedings against one player, for as long as they last."""

    accused: Seat
    accusers: tuple[Seat, ...]
    condemners: tuple[Seat, ...] = ()
    catcher: Seat | None = None


@dataclass(frozen=True)
class Memory:
    shooter: Seat = 0
    """The mafioso whose turn came last."""
    bomb_spent: bool = False
    patients: tuple[Seat, ...] = ()
    """Whom the doctor treated on the last two nights, as far as his row is unbroken."""
    lawyers_client: Seat | None = None
    robbed: tuple[Seat, ...] = ()
    trusted: tuple[Seat, ...] = ()
    """Who has been let into `justice`."""
    enemies_found: tuple[tuple[Seat, Seat], ...] = ()
    """Each checker with an enemy for whom he has already earned."""
    contracts: tuple[Contract, ...] = ()
    """The open ones, which hold their clients' money."""
    contracts_placed: int = 0
    earnings: dict[Seat, int] = field(default_factory=dict)
    case: Case | None = None
    last_loss: int = 0
    """The last round in which someone went out."""


Asking = engine.Asking[Memory]
Draft = engine.Draft[Memory]
Game = engine.Game[Memory]


def present(game: Game) -> list[Seat]:
    """The living, without those who are removed and only wait for the phase to close."""
    return [player.seat for player in game.living if not player.removed]
