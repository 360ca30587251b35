"""Notes and contracts, which a pack suggests since no form shows what they are good for."""

from tests.players.scenes import TRIES, Scene
from tgmafia.engine import Number

HYPER = "uranium gaff fox saf reddi ace trium friend elusive madlena"
CATTANI = "mafioso inspector hacker hitman citizen citizen citizen citizen"
NOTE = (Number(1), "saf", "talk", 1, "yes", "none")


def second_night():
    scene = Scene("hyper", HYPER, day0_recruits=0)
    scene.skip_to("night")
    scene.give(4, "talk", 1)
    scene.skip_to("night")
    return scene


def test_a_find_goes_into_the_paper_and_the_town_reads_it():
    scene = second_night()
    assert scene.choices(4)["note", *NOTE] == TRIES
    scene.give(4, "note", *NOTE)
    scene.skip_to("day")
    assert scene.targets(10) == {1}


def test_only_an_outsider_forges_a_note_and_not_always():
    scene = second_night()
    forged = {seat: sum(n for choice, n in scene.choices(seat).items() if choice[0] == "note") for seat in (1, 10)}
    assert 0 == forged[10] < forged[1] < TRIES


def test_trium_prints_an_accusation_and_a_refuted_one_is_dropped():
    scene = second_night()
    scene.give(1, "note", Number(1), "saf", "talk", 3, "yes", "none")
    scene.skip_to("day")
    accused = scene.enmity(10)[3]
    scene.skip_to("night")
    assert scene.orders(7)[-1].action == "print"
    scene.give(7, "print", Number(1))
    scene.skip_to("day")
    assert scene.enmity(10)[3] < accused - 0.3


def test_contracts_go_on_enemies_and_strangers_and_are_fulfilled():
    scene = Scene("cattani", CATTANI)
    scene.skip_to("night")
    scene.give(2, "check", 1)
    scene.skip_to("day")
    placed = {choice[1:3] for choice in scene.choices(2) if choice[0] == "contract"}
    assert ("hitman", 1) in placed
    assert all(target == 1 for kind, target in placed if kind == "hitman")
    scene.give(2, "contract", "hitman", 1, Number(40))
    scene.give(5, "contract", "hacker", 7, Number(20))
    scene.skip_to("night")
    assert [(order.action, *order.args) for seat in (3, 4) for order in scene.orders(seat)] == [
        ("hack", 7),
        ("kill", 1),
    ]


def test_nobody_hires_a_role_that_is_not_in_play():
    scene = Scene("cattani", "mafioso inspector citizen citizen citizen")
    scene.skip_to("day")
    assert {choice[0] for seat in scene.game.seats for choice in scene.choices(seat)} == {"vote"}
