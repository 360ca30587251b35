"""Computer players: a seat's view in, orders out."""

from tgmafia.players.simple import choose_orders, random_order
from tgmafia.players.view import SeatView, view_of

__all__ = ["SeatView", "choose_orders", "random_order", "view_of"]
