"""The arithmetic of beliefs: evidence in, weighed deals out. It knows nothing of how Mafia is played.

A deal gives each seat a card of one of the casts that may be in play. Its weight is the product of all the evidence.
Only the *sides* of a deal are listed or sampled. The roles within each side are summed over, which is exact, and keeps
a table of ten to about a hundred rows.
"""

from tgmafia.players.odds.deals import Deals
from tgmafia.players.odds.evidence import Evidence, Fit, Known, PairWeights, Weights
from tgmafia.players.odds.lineups import Lineups, after_recruiting
from tgmafia.players.odds.weighing import weigh

__all__ = ["Deals", "Evidence", "Fit", "Known", "Lineups", "PairWeights", "Weights", "after_recruiting", "weigh"]
