"""What an observer receives, when it comes and whose phone buzzes are the same in twin games, until a rule tells.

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
def test_neither_the_group_nor_a_player_can_tell_twins_apart(name):
    size, phases, options = TABLES[name]
    blind = set()

    # Each further seed plays longer, and every other one with the default options.
    for seed in range(SEEDS):
        settings = {"options": {} if seed % 2 else options, "phases": phases + min(seed, 3)}
        findings = play_twins(require_pack(name), size, f"{name} {seed}", **settings)
        assert findings.leaks == []
        blind |= findings.blind

    for kind in ("swap", "order"):
        assert {observer for each, observer in blind if each == kind} > {GROUP}


@pytest.mark.parametrize(("size", "upload"), [(9, 0.7), pytest.param(9, 1.7, marks=pytest.mark.slow), (16, 1.7)])
def test_the_first_upload_of_a_rare_role_does_not_show_at_the_deal(size, upload):
    """An upload ends before the cards' wait for it or after, and the large table fills the bot's second."""
    for seed in range(SEEDS):
        settings = {"phases": 0, "kinds": ["swap"], "earlier_table": 5, "upload": upload}
        assert play_twins(require_pack("classic"), size, seed, **settings).leaks == []
