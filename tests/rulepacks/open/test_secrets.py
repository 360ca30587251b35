"""Twins: games that differ in a secret look alike until the rules tell them apart."""

import pytest

from rulepacks.open import PACK
from tests.leaks.rulebooks import rulebook_of
from tests.rulepacks.open.composing import random_pack
from tgmafia.engine import Card, Seating, remark, start
from tgmafia.testing import leak_faults, random_game
from tgmafia.testing.leaks import Examiner
from tgmafia.testing.observers import GROUP
from tgmafia.testing.playouts import opening
from tgmafia.testing.twins import beats_of, with_other_roles

MATRIX6, DETHY = PACK.kit.setups["matrix6"], PACK.kit.setups["dethy"]


def compared(pack, seed, recast):
    """A random game, beside a twin in which `recast` gives each seat another role or the same."""
    size = pack.setup.sizes[0]
    original = beats_of(opening(pack, seed, size), random_game(pack, seed, size))
    roles = recast([player.role for player in original[0].step.game.players])
    return Examiner(pack, original, rulebook_of(pack)).compare(with_other_roles(pack, original, roles))


def as_the_cast(cast):
    """Whoever can keeps his role, and everyone keeps his side."""

    def recast(roles):
        left, kept = list(cast), []
        for role in roles:
            kept.append(left.pop(left.index(role)) if role in left else None)
        spare = {side: iter([role for role in left if PACK.role(role).side == side]) for side in PACK.sides}
        return [own or next(spare[PACK.role(role).side]) for own, role in zip(kept, roles, strict=True)]

    return recast


def sane(roles):
    return ["cop" if role.endswith("_cop") else role for role in roles]


@pytest.mark.parametrize("seed", range(8))
def test_composed_roles_leak_nothing(seed):
    pack = random_pack(seed, 7)
    assert list(leak_faults(pack, [7], twins=3, rulebook=rulebook_of(pack))) == []


@pytest.mark.parametrize("seed", range(3))
def test_nothing_tells_which_cast_was_drawn(seed):
    pack = PACK.with_setup(MATRIX6)
    for cast in pack.casts(9):
        found = compared(pack, seed, as_the_cast(cast))
        assert found.leaks == {}
        assert found.blind_until[GROUP] > 0


@pytest.mark.parametrize("seed", range(5))
def test_nothing_but_his_answers_tells_a_believer_from_what_he_believes(seed):
    found = compared(PACK.with_setup(DETHY), seed, sane)
    assert found.leaks == {}
    assert all(found.blind_until.values())


def test_a_believer_is_dealt_the_card_of_the_role_that_he_believes_in():
    game = start(PACK, "0", [Seating(role, role) for role in ("insane_cop", "cop", "goon")], {}).game
    assert PACK.card(game, game.player(1)) == PACK.card(game, game.player(2)) == Card("cop")


class BoardShowsTheDrawnCast(type(PACK)):
    def board(self, game):
        return [remark("cast", cast=" ".join(game.memory.dealt))]


class CardShowsTheTrueRole(type(PACK)):
    def card(self, game, player):
        return Card(player.role)


def test_these_twins_catch_a_planted_leak():
    pack = BoardShowsTheDrawnCast(MATRIX6)
    assert any(GROUP in compared(pack, 0, as_the_cast(cast)).leaks for cast in pack.casts(9))
    assert len(compared(CardShowsTheTrueRole(DETHY), 0, sane).leaks) == 3
