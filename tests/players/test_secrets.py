"""A computer player knows no more than a person in his seat would."""

import ast
from pathlib import Path

import pytest
from msgspec.structs import replace

import tgmafia.players
from tests.players.scenes import Scene
from tgmafia.engine import Lot, rooms_of
from tgmafia.packs import installed_packs
from tgmafia.players import Cue, Occasion, choose_lines, choose_orders, speaker_view, view_of
from tgmafia.simulation.games import Plan, phases


def test_only_the_module_that_builds_a_view_can_reach_a_game():
    for path in Path(tgmafia.players.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        imported = {name.name for node in nodes if isinstance(node, ast.ImportFrom) for name in node.names}
        reached = {
            node.attr for node in nodes if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") != "self"
        }
        assert path.name == "view.py" or imported.isdisjoint({"Game", "Player", "Asking", "Draft", "Step"})
        assert [name for name in reached if name.startswith("_") and name != "__getitem__"] == []
        assert reached.isdisjoint({"memory", "seed", "players", "trace", "game"})


def twin_of(pack, game, seat, known):
    """Another seed, and the living strangers' roles moved round by one seat."""
    allies = {member for members in rooms_of(pack, game, seat).values() for member in members}
    hidden = [player for player in game.living if player.seat not in {seat, *allies, *known}]
    moved = {
        player.seat: replace(other, seat=player.seat, name=player.name)
        for player, other in zip(hidden, hidden[1:] + hidden[:1], strict=True)
    }
    return replace(game, seed="twin", players=tuple(moved.get(player.seat, player) for player in game.players))


@pytest.mark.parametrize("pack", installed_packs().values(), ids=installed_packs())
def test_every_seat_moves_and_speaks_alike_in_twin_games_that_differ_in_what_it_does_not_know(pack):
    size, compared = min(16, pack.table_sizes[-1]), 0
    for game, history in phases(pack, Plan(pack.id, tuple(pack.cast(size, pack.default_options))), 1):
        for seat in game.seats:
            if view := view_of(pack, game, seat, history):
                twin = view_of(pack, twin_of(pack, game, seat, view.clues), seat, history)
                assert choose_orders(twin, Lot(game.turn)) == choose_orders(view, Lot(game.turn))
                compared += 1
            if view := speaker_view(pack, game, seat, history):
                twin = speaker_view(pack, twin_of(pack, game, seat, view.clues), seat, history)
                cue = Cue(Occasion.TRIAL)
                assert choose_lines(twin, cue, Lot(game.turn)) == choose_lines(view, cue, Lot(game.turn))
    assert compared > size


def test_other_seats_checks_and_night_orders_change_nothing():
    roles = "don mafioso detective doctor citizen citizen citizen citizen"
    twins = Scene("classic", roles), Scene("classic", roles)
    for scene, checked, healed in zip(twins, (1, 6), (3, 7), strict=True):
        scene.give(3, "check", checked)
        scene.give(4, "heal", healed)
    assert twins[0].choices(1) == twins[1].choices(1)
    for scene in twins:
        scene.skip_to("vote")
    assert [twins[0].choices(seat) == twins[1].choices(seat) for seat in (1, 5, 3)] == [True, True, False]


def test_a_secret_ballot_is_neither_seen_nor_remembered():
    scene = Scene("classic", "don mafioso detective doctor citizen citizen citizen", secret_votes=True)
    scene.skip_to("vote")
    before = scene.choices(5)
    scene.give(3, "vote", 2)
    assert scene.choices(5) == before
    scene.skip_to("trial")
    assert scene.history.gossip.stances == []
