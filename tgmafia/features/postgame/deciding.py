"""The move that decided a game: the orders without which its last close would have ended otherwise."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from tgmafia.chronicle.notes import Move
from tgmafia.engine import ClosePhase, Game, Intent, Order, Pack, Remark, Seat, Step, action_of, step

_TRACE_LINES = 2


class Decision(Struct, frozen=True, omit_defaults=True, tag="decision"):
    phase: str = field(name="phase")
    round: int = field(name="round")
    moves: tuple[Move, ...] = field(name="moves", default=())
    fallen: tuple[Seat, ...] = field(name="fallen", default=())
    """Who would have stayed in without them."""
    trace: tuple[Remark, ...] = field(name="trace", default=())
    """If no order decided it, what the trace says of those who went out last."""


def decision_of(pack: Pack[Any], before: Game[Any], done: Step[Any]) -> Decision:
    after = done.game
    winners = after.result.winners if after.result else ()
    fallen = [seat for seat in before.seats_of() if not after.player(seat).alive]

    def weight(orders: list[Order]) -> tuple[bool, bool, bool, int]:
        return (
            any(seat in fallen for order in orders for seat in order.targets),
            any(action_of(pack, before, order).intent is Intent.HARM for order in orders),
            any(order.seat in winners for order in orders),
            len(orders),
        )

    for groups in _groupings(before):
        for orders in sorted(groups, key=weight, reverse=True):
            other = _without(pack, before, orders)
            if other and (other.result and other.result.outcome) != (after.result and after.result.outcome):
                moves = tuple(Move.of(pack, before, order) for order in orders)
                spared = tuple(seat for seat in fallen if other.player(seat).alive)
                return Decision(before.phase, before.round, moves, spared)
    about = [line for line in done.trace if any(value in fallen for value in line.values.values())]
    return Decision(before.phase, before.round, trace=tuple(about[-_TRACE_LINES:]))


def _groupings(game: Game[Any]) -> Iterator[list[list[Order]]]:
    """Like orders go together, as one vote or one shared shot. Failing that, so do all that name the same players."""
    keys: tuple[Callable[[Order], object], ...] = (
        lambda order: (order.action, order.args),
        lambda order: order.targets,
    )
    for key in keys:
        groups: dict[object, list[Order]] = {}
        for order in sorted(game.orders, key=lambda order: order.seat):
            groups.setdefault(key(order), []).append(order)
        yield [orders for shared, orders in groups.items() if shared]


def _without(pack: Pack[Any], game: Game[Any], orders: list[Order]) -> Game[Any] | None:
    try:
        rest = tuple(order for order in game.orders if order not in orders)
        return step(pack, replace(game, orders=rest), ClosePhase()).game
    except Exception:
        # No pack promises to close a phase that never was, and the real result must not suffer for it.
        return None
