"""What a chronicle needs beyond the journal. It is noted as the game is played, so nothing is decided twice."""

from typing import Any

from msgspec import Struct, field

from tgmafia.engine import Form, Game, Kind, Order, Pack, Seat, Seating, Value, action_of


class Argument(Struct, frozen=True, array_like=True):
    param: str
    kind: Kind
    value: Value


class Move(Struct, frozen=True, omit_defaults=True):
    """An order, with all that it takes to word it without the game's state."""

    seat: Seat = field(name="seat")
    text_key: str = field(name="text_key")
    args: tuple[Argument, ...] = field(name="args", default=())
    text: str = field(name="text", default="")
    on_ballot: bool = field(name="on_ballot", default=False)

    @classmethod
    def of(cls, pack: Pack[Any], game: Game[Any], order: Order) -> "Move":
        action = action_of(pack, game, order)
        params = Form(game, order.seat, action).params_of(order.args)
        args = tuple(Argument(param.name, param.kind, value) for param, value in zip(params, order.args, strict=True))
        return cls(order.seat, action.text_key, args, order.text, action.on_ballot)


class Opening(Struct, frozen=True, tag="opening"):
    seating: tuple[Seating, ...] = field(name="seating")
    dealt: bool = field(name="dealt")
    """The roles are the pack's own deal, not a house setup or a hand-written seating."""


class Closing(Struct, frozen=True, tag="closing"):
    turn: int = field(name="turn")
    moves: tuple[Move, ...] = field(name="moves")
    """The orders that stood at the end of the phase."""
    left: tuple[Seat, ...] = field(name="left")
    """Everyone who was out after it."""

    @classmethod
    def of(cls, pack: Pack[Any], before: Game[Any], after: Game[Any]) -> "Closing":
        moves = tuple(Move.of(pack, before, order) for order in before.orders)
        return cls(before.turn, moves, tuple(player.seat for player in after.players if not player.alive))


Note = Opening | Closing
