"""The table that the rulings are made at."""

from rulepacks.classic import PACK
from tgmafia.testing import Table

BYSTANDERS = dict.fromkeys(("uma", "vic", "wes", "xan", "yul", "zoe"), "citizen")


def town(*, seed=0, options=None, pack=PACK, **roles):
    """These roles, and after them enough citizens that a few deaths end nothing."""
    return Table(pack, seed=seed, options=options, **roles, **BYSTANDERS)


def next_night(table, *orders, **flags):
    """Let a day pass without a vote, and play the night after it."""
    table.play("vote")
    return table.play("night", *orders, **flags)


def hang(table, name, *, by="zoe"):
    table.play("vote", f"{by} vote {name}")
    return table.play("trial", f"{by} verdict yes")


def refused(table, phase, *orders):
    return table.play(phase, *orders, allow_refusals=True).refused
