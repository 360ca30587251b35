"""Computer players: a seat's view in, orders out."""

from tgmafia.players.chance import random_order, random_orders
from tgmafia.players.choosing import choose_orders
from tgmafia.players.history import History
from tgmafia.players.reasons import reason_for
from tgmafia.players.view import SeatView, view_of

__all__ = ["History", "SeatView", "choose_orders", "random_order", "random_orders", "reason_for", "view_of"]
