"""The citizen has his vote and nothing else."""

from rulepacks.classic.terms import TOWN
from tgmafia.engine import Role

CITIZEN = Role("citizen", TOWN)
