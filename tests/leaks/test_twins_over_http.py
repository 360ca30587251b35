"""All that an observer receives is the same in twin games, until a rule tells him otherwise.

Set LEAK_SEEDS to a larger number for a longer search.
"""

import os

import pytest

from tests.leaks.rehearsal import play_twins
from tgmafia.packs import require_pack
from tgmafia.testing.observers import GROUP

SEEDS = int(os.environ.get("LEAK_SEEDS", "1"))
TABLES = {
    "classic": (6, 3, {"show_roles": False, "secret_votes": True}),
    "mayor": (6, 3, {}),
    "cattani": (8, 2, {}),
    "hyper": (10, 2, {}),
}


@pytest.mark.parametrize("name", TABLES)
async def test_neither_the_group_nor_a_player_can_tell_twins_apart(open_club, name):
    size, phases, options = TABLES[name]
    blind = set()

    # Each further seed plays longer, and every other one with the default options.
    for seed in range(SEEDS):
        settings = {"options": {} if seed % 2 else options, "phases": phases + min(seed, 3)}
        findings = await play_twins(open_club, require_pack(name), size, f"{name} {seed}", **settings)
        assert findings.leaks == []
        blind |= findings.blind

    for kind in ("swap", "order"):
        assert {observer for each, observer in blind if each == kind} > {GROUP}
