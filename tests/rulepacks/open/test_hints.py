"""What the parts tell computer players."""

import pytest

from rulepacks.open import PACK
from tests.rulepacks.open.tables import pack_of, town
from tgmafia.engine import Order

KILLERS = ("mafia", "alone")


def test_a_role_has_the_hints_of_all_its_parts():
    traits = "{seems: cult, sanity: innocent, heir: cop, jester: yes}"
    role = pack_of(f"roles: {{own: {{side: alone, abilities: [frame, shoot], traits: {traits}}}}}").role("own")

    assert sorted(role.false_results) == ["cult", "mafia", "town"]
    assert (role.may_become, role.wants_to_hang, role.must_act) == (("cop",), True, True)


def test_a_believer_is_expected_to_claim_his_card():
    assert (PACK.role("insane_cop").believes, PACK.role("cop").believes) == ("cop", None)


def test_seeming_ones_own_side_misleads_nobody():
    assert pack_of("roles: {own: {side: town, traits: {seems: town}}}").role("own").false_results == ()


@pytest.mark.parametrize(
    ("role", "order", "victim", "guess"),
    [
        ("tracker", "track goo", "uma", ("goo", KILLERS)),
        ("tracker", "track vic", "uma", ("vic", ("town",))),
        ("tracker", "track vic", None, None),
        ("watcher", "watch uma", "uma", ("goo", KILLERS)),
        ("gunsmith", "frisk goo", None, ("goo", ("mafia",))),
        ("parity_cop", "compare vic wes", None, ("vic", ("town",))),
        ("doctor", "protect vic", None, ("vic", ("town",))),
        ("doctor", "protect vic", "uma", None),
        ("blocker", "block vic", None, ("vic", KILLERS)),
        ("jailkeeper", "jail vic", "uma", ("vic", ("town",))),
    ],
)
def test_what_a_night_suggests(role, order, victim, guess):
    table = town(ann=role)
    dawn = table.play("night", f"ann {order}", *([f"goo kill {victim}"] if victim else []))
    action, *names = order.split()
    sent = Order(table["ann"].seat, action, tuple(table[name].seat for name in names))

    clues = table.pack.clues(dawn.record.facts, [sent])

    guesses = [(table.game.player(clue.player).name, clue.sides) for clue in clues if clue.certainty < 1]
    assert next(iter(guesses), None) == guess
