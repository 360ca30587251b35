"""The state of a game: small, immutable, plain data."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct, field

from tgmafia.engine.lots import Lot
from tgmafia.engine.values import Args, Seat

M = TypeVar("M")
"""A pack's memory: a frozen dataclass with whatever else its rules need."""

Setting = bool | int | float | str


class Player(Struct, frozen=True, omit_defaults=True):
    seat: Seat = field(name="seat")
    name: str = field(name="name")
    role: str = field(name="role")
    side: str = field(name="side")
    alive: bool = field(name="alive", default=True)
    removed: bool = field(name="removed", default=False)
    """Taken out of the game. He stays `alive` until the phase closes, but has no move, room or win."""
    spent: dict[str, int] = field(name="spent", default_factory=dict)
    """How many of each charge he has used."""
    barred: dict[str, tuple[Seat, ...]] = field(name="barred", default_factory=dict)
    """For each action, whom a repeat limit keeps him from naming."""
    wallet: int = field(name="wallet", default=0)
    items: tuple[str, ...] = field(name="items", default=())
    retired: bool = field(name="retired", default=False)
    """Removed when he was already out, so he keeps his win and whatever he has earned."""
    resting: tuple[str, ...] = field(name="resting", default=())
    """The actions that a repeat limit keeps him from using in this round."""

    @property
    def forfeits(self) -> bool:
        return self.removed and not self.retired


class Order(Struct, frozen=True, omit_defaults=True):
    seat: Seat = field(name="seat")
    action: str = field(name="action")
    args: Args = field(name="args", default=())
    text: str = field(name="text", default="")
    slot: str | None = field(name="slot", default=None)
    """Copied from the action when the order is accepted, as is `final`."""
    final: bool = field(name="final", default=False)

    @property
    def target(self) -> Seat:
        """The first player that the order names."""
        first = self.args[0]
        return first if isinstance(first, int) else self.targets[0]

    @property
    def targets(self) -> tuple[Seat, ...]:
        return tuple([arg for arg in self.args if isinstance(arg, int)])


class Result(Struct, frozen=True):
    outcome: str = field(name="outcome")
    winners: tuple[Seat, ...] = field(name="winners")


class Game(Struct, Generic[M], frozen=True):
    seed: str = field(name="seed")
    options: dict[str, Setting] = field(name="options")
    players: tuple[Player, ...] = field(name="players")
    memory: M = field(name="memory")
    phase: str = field(name="phase", default="")
    round: int = field(name="round", default=0)
    """The number that players see: the 2 of "Night 2"."""
    turn: int = field(name="turn", default=0)
    """Counts every phase, so it names one phase of this game for good. The deal is turn 0."""
    orders: tuple[Order, ...] = field(name="orders", default=())
    """This phase's standing orders, oldest first."""
    passed: tuple[Seat, ...] = field(name="passed", default=())
    """Who has said, as his last word in this phase, that he does nothing."""
    late: bool = field(name="late", default=False)
    """The phase's time mark has passed."""
    result: Result | None = field(name="result", default=None)

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    @property
    def living(self) -> tuple[Player, ...]:
        return tuple([player for player in self.players if player.alive])

    def seats_of(self, *, role: str | None = None, side: str | None = None, dead_too: bool = False) -> tuple[Seat, ...]:
        """The living who match, in seat order."""
        players: Sequence[Player] = (
            self.players if role is None else [player for player in self.players if player.role == role]
        )
        if side is not None:
            players = [player for player in players if player.side == side]
        return tuple([player.seat for player in players if dead_too or player.alive])

    def orders_of(self, seat: Seat) -> tuple[Order, ...]:
        return tuple([order for order in self.orders if order.seat == seat]) if self.orders else ()

    def orders_for(self, *actions: str) -> tuple[Order, ...]:
        """Standing orders for these actions, oldest first."""
        return tuple([order for order in self.orders if order.action in actions])

    def lot(self, purpose: str) -> Lot:
        """The same purpose gives the same draws throughout a phase, and other draws in another."""
        return Lot(self.seed, self.phase, self.round, purpose)
