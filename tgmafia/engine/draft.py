"""The working copy on which a pack carries out one step."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from dataclasses import replace as replace_fields
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from tgmafia.engine.facts import EVERYONE, POINTS, Audience, Detail, Fact, Remark, Transfer
from tgmafia.engine.state import Game, M, Order
from tgmafia.engine.values import Args, Seat, Value

Told = Value | Args | Detail


@dataclass(frozen=True, slots=True)
class Step(Generic[M]):
    """The new state, and all that came of the input."""

    game: Game[M]
    facts: tuple[Fact, ...] = ()
    trace: tuple[Remark, ...] = ()
    """Why each action worked, moved or failed. Nobody sees it before the game ends."""
    transfers: tuple[Transfer, ...] = ()
    replaced: tuple[Order, ...] = ()
    """Standing orders that had to make room for a new one."""


class Draft(Generic[M]):
    """Each method swaps `game` for a new state that shares whatever did not change."""

    def __init__(self, game: Game[M]) -> None:
        self.before = game
        self.game = game
        self._facts: list[Fact] = []
        self._trace: list[Remark] = []
        self._transfers: list[Transfer] = []
        self._replaced: list[Order] = []

    @property
    def memory(self) -> M:
        return self.game.memory

    @memory.setter
    def memory(self, memory: M) -> None:
        self.game = replace(self.game, memory=memory)

    def remember(self, /, **changes: object) -> None:
        """Set these fields of the pack's memory, which is a frozen `Struct` or a frozen dataclass."""
        memory: Any = self.memory
        changed: Any = replace(memory, **changes) if isinstance(memory, Struct) else replace_fields(memory, **changes)
        self.memory = changed

    def announce(self, kind: str, /, *, wording: str = "", **values: Told) -> None:
        """Tell everyone."""
        self._add_fact(EVERYONE, kind, wording, values)

    def tell(self, to: Seat | Iterable[Seat], kind: str, /, *, wording: str = "", **values: Told) -> None:
        """Tell these seats and no other. A removed seat learns nothing more."""
        seats = (to,) if isinstance(to, int) else sorted(set(to))
        if audience := tuple(seat for seat in seats if not self.game.player(seat).removed):
            self._add_fact(audience, kind, wording, values)

    def explain(self, kind: str, /, *, wording: str = "", **values: Value | Args) -> None:
        """Add a line to the trace."""
        self._trace.append(Remark(kind, values, wording))

    def put_out(self, seat: Seat) -> None:
        self._change(seat, alive=False)

    def set_role(self, seat: Seat, role: str) -> None:
        self._change(seat, role=role)

    def set_side(self, seat: Seat, side: str) -> None:
        self._change(seat, side=side)

    def spend(self, seat: Seat, charge: str) -> None:
        spent = self.game.player(seat).spent
        self._change(seat, spent={**spent, charge: spent.get(charge, 0) + 1})

    def restore(self, seat: Seat, *charges: str) -> None:
        spent = self.game.player(seat).spent
        self._change(seat, spent={charge: count for charge, count in spent.items() if charge not in charges})

    def bar(self, seat: Seat, action: str, targets: Iterable[Seat]) -> None:
        """Set whom a repeat limit covers. No targets lifts it."""
        barred = {**self.game.player(seat).barred, action: tuple(targets)}
        self._change(seat, barred={name: seats for name, seats in barred.items() if seats})

    def rest(self, seat: Seat, action: str, *, is_due: bool = True) -> None:
        others = tuple(each for each in self.game.player(seat).resting if each != action)
        self._change(seat, resting=(*others, action) if is_due else others)

    def refresh(self, seat: Seat) -> None:
        """Give back every charge, and lift every repeat limit."""
        self._change(seat, spent={}, barred={}, resting=())

    def pay(self, seat: Seat, amount: int, reason: str) -> None:
        """Add points to a wallet, or take them with a negative amount."""
        wallet = self.game.player(seat).wallet + amount
        if wallet < 0:
            raise ValueError(f"seat {seat} cannot pay {-amount} for {reason}")
        if amount:
            self._change(seat, wallet=wallet)
            self._transfers.append(Transfer(seat, POINTS, amount, reason))

    def give_item(self, seat: Seat, item: str, reason: str) -> None:
        self._change(seat, items=(*self.game.player(seat).items, item))
        self._transfers.append(Transfer(seat, item, 1, reason))

    def take_item(self, seat: Seat, item: str, reason: str) -> None:
        items = list(self.game.player(seat).items)
        items.remove(item)
        self._change(seat, items=tuple(items))
        self._transfers.append(Transfer(seat, item, -1, reason))

    def place(self, order: Order, instead_of: Iterable[Order] = ()) -> None:
        """Make an order stand, unchecked."""
        if displaced := tuple(instead_of):
            self._replaced += displaced
            self.drop(displaced)
        self.game = replace(self.game, orders=(*self.game.orders, order))

    def drop(self, orders: Iterable[Order]) -> None:
        standing = list(self.game.orders)
        for order in orders:
            standing.remove(order)
        self.game = replace(self.game, orders=tuple(standing))

    def begin(self, phase: str, *, new_round: bool = False) -> None:
        """Open the next phase. The orders of the last one remain readable in `before`."""
        game = self.game
        number = game.round + new_round
        self.game = replace(game, phase=phase, round=number, turn=game.turn + 1, orders=(), passed=(), late=False)

    def mark_removed(self, seat: Seat, *, removed: bool = True, retired: bool = False) -> None:
        self._change(seat, removed=removed, retired=retired)

    def done(self) -> Step[M]:
        return Step(self.game, tuple(self._facts), tuple(self._trace), tuple(self._transfers), tuple(self._replaced))

    def _add_fact(self, to: Audience, kind: str, wording: str, told: Mapping[str, Told]) -> None:
        values = {name: value for name, value in told.items() if not isinstance(value, Detail)}
        details = {name: value.value for name, value in told.items() if isinstance(value, Detail)}
        self._facts.append(Fact(kind, values, wording, details, to=to))

    def _change(self, seat: Seat, **changes: object) -> None:
        players = self.game.players
        changed = replace(players[seat - 1], **changes)
        self.game = replace(self.game, players=(*players[: seat - 1], changed, *players[seat:]))
