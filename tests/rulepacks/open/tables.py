"""The tables that the rulings are made at."""

import yaml

from rulepacks.open import PACK
from tgmafia.engine import read_setup
from tgmafia.testing import Table

BYSTANDERS = dict.fromkeys(("uma", "vic", "wes", "xan", "yul", "zoe"), "citizen")


def pack_of(text, **options):
    """The pack with the setup that this YAML describes."""
    data = yaml.safe_load(text) | ({"options": options} if options else {})
    return PACK.with_setup(read_setup(PACK, data, needs_casts=False))


def exactly(*, seed=0, options=None, **seats):
    """A seat has a stock role's id, or an own role in YAML, whose id is then the seat's name."""
    own = ", ".join(f"{name}: {{{role}}}" for name, role in seats.items() if ":" in role)
    roles = {name: name if ":" in role else role for name, role in seats.items()}
    return Table(pack_of(f"roles: {{{own}}}"), seed=seed, options=options, **roles)


def town(*, seed=0, options=None, **seats):
    """These seats, then the goon `goo` and enough citizens that a few deaths end nothing."""
    return exactly(seed=seed, options=options, **{**seats, "goo": "goon", **BYSTANDERS})


def by_day(*, options=None, **seats):
    return town(options={"start": "day", **(options or {})}, **seats)


def night(seats, *orders):
    return town(**seats).play("night", *orders)


def next_night(table, *orders, **flags):
    """Let a day pass without a vote, and play the night after it."""
    table.play("vote")
    return table.play("night", *orders, **flags)


def hang(table, name):
    return table.play("vote", f"zoe vote {name}")


def refused(table, phase, *orders):
    return table.play(phase, *orders, allow_refusals=True).refused


def reasons(outcome):
    """The trace's kinds, each with its wording."""
    return [f"{each.kind}-{each.wording}" if each.wording else each.kind for each in outcome.record.trace]
