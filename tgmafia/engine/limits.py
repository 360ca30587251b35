"""Repeat limits and charges: when a move may be made, and on whom."""

from dataclasses import dataclass
from typing import Any

from tgmafia.engine.actions import Asking
from tgmafia.engine.draft import Draft
from tgmafia.engine.state import Order, Player
from tgmafia.engine.values import Seat


@dataclass(frozen=True, slots=True)
class Limits:
    """Of one action. `allow` fits its `when`, `targets` its `target`, and `record` is called once a round."""

    action: str
    uses: int | None = None
    """In the whole game."""
    uses_on_self: int | None = 0
    """None for any number."""
    first: int = 1
    last: int | None = None
    """The first and the last round in which it may be used."""
    parity: int | None = None
    """1 for odd rounds only, 0 for even ones."""
    rest: bool = False
    """Not in two rounds running."""
    vary: bool = False
    """Not on anyone whom it named the round before."""

    def allow(self, asking: Asking[Any]) -> bool:
        me = asking.me
        return me.alive and self.fits_round(asking.game.round) and self.left(me) != 0 and self.action not in me.resting

    def fits_round(self, number: int) -> bool:
        return self.first <= number <= (self.last or number) and self.parity in (None, number % 2)

    def targets(self, asking: Asking[Any]) -> list[Seat]:
        """The living whom he may name next."""
        me = asking.me
        barred = (*me.barred.get(self.action, ()), *asking.chosen, *(() if self.may_name_self(me) else (me.seat,)))
        return [seat for seat in asking.game.seats_of() if seat not in barred]

    def left(self, player: Player) -> int | None:
        return None if self.uses is None else self.uses - player.spent.get(self.action, 0)

    def may_name_self(self, player: Player) -> bool:
        return self.uses_on_self is None or player.spent.get(self._self_charge, 0) < self.uses_on_self

    def record(self, draft: Draft[Any], seat: Seat, order: Order | None) -> None:
        """Count this round's order, or note that he made none."""
        if self.vary:
            draft.bar(seat, self.action, order.targets if order else ())
        if self.rest:
            draft.rest(seat, self.action, is_due=order is not None)
        if order and self.uses is not None:
            draft.spend(seat, self.action)
        if order and self.uses_on_self and seat in order.targets:
            draft.spend(seat, self._self_charge)

    @property
    def _self_charge(self) -> str:
        return f"self_{self.action}"
