"""Tools for testing a pack: rulings written as tests, random games, and the checks that every pack must pass."""

from tgmafia.testing.checks import pack_faults
from tgmafia.testing.leaks import leak_faults
from tgmafia.testing.playouts import Moment, random_game
from tgmafia.testing.rulings import Outcome, Table
from tgmafia.testing.wording import text_faults

__all__ = ["Moment", "Outcome", "Table", "leak_faults", "pack_faults", "random_game", "text_faults"]
