"""Our own packs pass the checks of `tgmafia packs check`, and speak every language."""

import pytest

from tgmafia.engine import Draft, Seating, deal, start
from tgmafia.packs import pack_names, require_pack
from tgmafia.testing.checks import CHECKS, faults_of
from tgmafia.testing.wording import untranslated

every_pack = pytest.mark.parametrize("name", pack_names())


@every_pack
def test_the_pack_passes_every_check(name):
    pack = require_pack(name)
    assert {title: faults for title, check in CHECKS.items() if (faults := faults_of(pack, check))} == {}


@every_pack
def test_the_pack_has_texts_in_every_language(name):
    assert untranslated(require_pack(name)) == []


@every_pack
def test_a_thousand_deals_all_have_rival_sides_and_nobody_has_already_won(name):
    pack = require_pack(name)
    for seed in range(1000):
        roles = deal(pack, str(seed), pack.table_sizes[seed % len(pack.table_sizes)], {})
        game = start(pack, str(seed), [Seating(str(seat), role) for seat, role in enumerate(roles)], {}).game
        assert len({player.side for player in game.players} - set(pack.neutral_sides)) > 1
        assert pack.result(Draft(game)) is None
