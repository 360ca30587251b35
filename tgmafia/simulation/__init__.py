"""Games among computer players alone, to measure a deal's balance."""

from tgmafia.simulation.batches import cores, play_many
from tgmafia.simulation.games import Plan
from tgmafia.simulation.tally import Tally, rate

__all__ = ["Plan", "Tally", "cores", "play_many", "rate"]
