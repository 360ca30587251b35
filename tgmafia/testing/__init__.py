"""Tools for testing a pack: rulings written as tests, random games, and checks of its texts."""

from tgmafia.testing.playouts import Moment, random_game
from tgmafia.testing.rulings import Outcome, Table
from tgmafia.testing.wording import text_faults

__all__ = ["Moment", "Outcome", "Table", "random_game", "text_faults"]
