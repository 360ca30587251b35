"""Computer players: a seat's view in, orders or statements out."""

from tgmafia.players.chance import random_order, random_orders
from tgmafia.players.choosing import choose_orders
from tgmafia.players.history import History
from tgmafia.players.levels import Level
from tgmafia.players.lines import Cue, Ground, Line, Occasion, Reason
from tgmafia.players.reasons import reason_for
from tgmafia.players.speaking import chief_suspect, choose_lines
from tgmafia.players.view import SeatView, speaker_view, view_of

__all__ = [
    "Cue",
    "Ground",
    "History",
    "Level",
    "Line",
    "Occasion",
    "Reason",
    "SeatView",
    "chief_suspect",
    "choose_lines",
    "choose_orders",
    "random_order",
    "random_orders",
    "reason_for",
    "speaker_view",
    "view_of",
]
