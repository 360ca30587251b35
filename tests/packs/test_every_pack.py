"""What must hold for any installed pack."""

from itertools import chain

import pytest

from tgmafia.engine import ClosePhase, Seating, deal, dump_game, load_game, start, step
from tgmafia.packs import installed_packs
from tgmafia.testing import random_game, text_faults

PACKS = installed_packs()
every_pack = pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)


def some_games(pack, count):
    sizes = pack.table_sizes
    spread = (sizes[seed * (len(sizes) - 1) // (count - 1)] for seed in range(count))
    return chain.from_iterable(random_game(pack, seed, size, removals=0.05) for seed, size in enumerate(spread))


@every_pack
def test_texts_are_complete_and_all_used(pack):
    assert text_faults(pack, some_games(pack, 4)) == []


@every_pack
def test_a_game_saved_and_loaded_after_every_input_plays_the_same(pack):
    for moment in some_games(pack, 4):
        reloaded = load_game(pack, dump_game(moment.before))
        assert reloaded == moment.before
        assert step(pack, reloaded, moment.given) == moment.step


@every_pack
def test_every_deal_is_playable_and_nobody_has_already_won(pack):
    for size in pack.table_sizes:
        roles = deal(pack, f"seed {size}", size, {})
        assert len(roles) == size
        assert pack.unplayable(roles) is None
        game = start(pack, "0", [Seating(f"p{seat}", role) for seat, role in enumerate(roles)], {}).game
        assert step(pack, game, ClosePhase()).game.result is None
