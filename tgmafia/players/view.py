"""All that a computer player is shown."""

from dataclasses import dataclass
from typing import Any

from tgmafia.engine import Form, Game, Order, Pack, Seat, ballot_orders, forms, rooms_of, team_orders


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: Seat
    forms: tuple[Form, ...]
    allies: frozenset[Seat]
    others_orders: tuple[Order, ...]
    """Open votes, and teammates' picks for a shared move."""


def view_of(pack: Pack[Any], game: Game[Any], seat: Seat) -> SeatView:
    own_rooms = rooms_of(pack, game, seat)
    seen = (*ballot_orders(pack, game), *(order for room in own_rooms for order in team_orders(pack, game, room)))
    return SeatView(
        seat,
        forms(pack, game, seat),
        frozenset(member for members in own_rooms.values() for member in members),
        tuple(order for order in seen if order.seat != seat),
    )
