import pytest

from benchmarks.players.beliefs import error_of, voters
from benchmarks.players.tables import Series
from tests.players.scenes import Scene
from tgmafia.engine import RoleDesign, Setup
from tgmafia.packs import load_pack
from tgmafia.players.odds import weighing
from tgmafia.simulation.table import Table

SETUPS = load_pack("open").kit.setups
FIFTEEN = "don " + "mafioso " * 4 + "detective doctor" + " citizen" * 8


def chance(enmity):
    return (enmity + 1) / 2


@pytest.mark.parametrize("table", [("classic", 7), ("open", 7, "c9")])
def test_beliefs_equal_an_enumeration_of_all_deals_throughout_a_game(table):
    errors = [error_of(view) for each in Series.of(*table).tables(4, Table) for view in voters(each)]
    assert len(errors) > 20
    assert max(errors) < 1e-9


def contested_fifteen():
    scene = Scene("classic", FIFTEEN)
    scene.skip_to("vote")
    scene.report(6, "detective", 1, "mafia")
    scene.report(2, "detective", 9, "mafia")
    return scene


def test_a_sample_keeps_the_counts_and_comes_near_the_exact_beliefs(monkeypatch):
    sampled = contested_fifteen().enmity(15)
    monkeypatch.setattr(weighing, "MOST_EXACT", 5000)
    exact = contested_fifteen().enmity(15)
    assert sum(map(chance, sampled.values())) == pytest.approx(5)
    assert 0 < sum(abs(chance(sampled[seat]) - chance(exact[seat])) for seat in exact) / 15 < 0.1


def test_the_death_of_one_claimant_settles_the_contest():
    scene = Scene("classic", "don mafioso detective doctor citizen citizen citizen citizen")
    scene.skip_to("vote")
    scene.say(3, "claim", role="detective")
    scene.say(1, "claim", role="detective")
    assert chance(scene.enmity(5)[1]) == pytest.approx(0.5, abs=0.1)
    scene.hang(3, 4)
    scene.skip_to("vote")
    assert chance(scene.enmity(5)[1]) > 0.85


def test_a_players_own_role_rules_out_casts_and_the_claims_that_need_them():
    scene = Scene("open", "goon goon jailkeeper" + " citizen" * 6, setup=SETUPS["matrix6"])
    scene.skip_to("vote")
    scene.say(1, "claim", role="cop")
    assert scene.enmity(4)[1] < 0 < scene.enmity(3)[1]


def test_nobody_knows_which_cast_was_drawn():
    first = Scene("open", "goon goon jailkeeper" + " citizen" * 6, setup=SETUPS["matrix6"])
    second = Scene("open", "goon goon cop" + " citizen" * 6, setup=SETUPS["matrix6"])
    for scene in (first, second):
        scene.skip_to("vote")
        scene.say(3, "claim", role="cop")
    assert first.enmity(4) == second.enmity(4)


def test_a_cop_who_may_be_insane_doubts_his_check_whichever_he_is():
    beliefs = []
    for roles in ("cop insane_cop paranoid_cop naive_cop goon", "paranoid_cop insane_cop cop naive_cop goon"):
        scene = Scene("open", roles, setup=SETUPS["dethy"])
        scene.give(1, "check", 5)
        scene.skip_to("vote")
        beliefs.append(scene.enmity(1))
    assert beliefs[0] == beliefs[1]
    assert 0.25 < chance(beliefs[0][5]) < 0.6


def test_where_roles_are_drawn_at_random_any_of_them_can_be_claimed():
    scene = Scene("open", "goon watcher doctor miller elder", setup=SETUPS["chaos"])
    scene.skip_to("vote")
    scene.say(2, "claim", role="watcher")
    assert scene.enmity(3)[2] < scene.enmity(3)[4]


def test_a_hosts_own_roles_are_played_by_their_parts():
    roles = {"oracle": RoleDesign("town", {"check": {}}), "nurse": RoleDesign("town", {"protect": {}})}
    setup = Setup(roles=roles, casts=({"goon": 2, "oracle": 1, "nurse": 1, "citizen": 4},))
    scene = Scene("open", "goon goon oracle nurse" + " citizen" * 4, setup=setup)
    scene.give(3, "check", 1)
    scene.skip_to("discussion")
    assert scene.lines(3) == [("claim", None, "oracle"), ("report", 1, "mafia")]
    scene.report(3, "oracle", 1, "mafia")
    scene.skip_to("vote")
    assert scene.targets(5) == {1}
    scene.skip_to("night")
    assert (scene.targets(4), scene.targets(2)) == ({3}, {3})


def test_a_tracker_who_sees_a_visit_to_the_victim_has_found_the_killer():
    scene = Scene("open", "goon goon tracker doctor" + " citizen" * 5, setup=SETUPS["matrix6"])
    scene.skip_to("night")
    scene.give(1, "kill", 5)
    scene.give(3, "track", 1)
    scene.skip_to("vote")
    assert scene.targets(3) == {1}
