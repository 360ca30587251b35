import pytest
from msgspec.structs import replace

from rulepacks.mayor import PACK
from tests.rulepacks.mayor.tables import City, of_kind
from tgmafia.testing import Table


def movers(table):
    (order,) = PACK.heading(table.game)
    return order.values["movers"]


def failures(table, record, name):
    facts = record.record.facts
    return [fact.wording for fact in facts if fact.kind == "in_vain" and fact.is_private_for(table[name].seat)]


def test_the_order_of_moves_drops_the_dead_and_gains_the_ghosts():
    city = City("day")
    city.turn("leader kill their_madman", "assassin kill mage")
    assert movers(city) == ("consigliere", "mafia", "maniac", "joker", "city_doctor", "ghosts")
    city.turn()
    assert "mage" not in movers(city)


def test_a_removed_loner_leaves_neither_his_role_nor_a_ghost_in_the_order():
    city = City("day")
    city.turn("their_madman removed")
    assert not {"thug", "ghosts"} & set(movers(city))


@pytest.mark.parametrize(("first", "second"), [("thug", "shaman"), ("shaman", "thug")])
def test_the_order_hides_which_role_the_werewolf_took_until_he_falls(first, second):
    roles = ("mayor", "don", "assassin", "thug", "shaman", "maniac", "werewolf")
    table = Table(PACK, options={"first": "day"}, **{role: role for role in roles})
    table.play("introductions")
    table.play("day", f"mayor kill {first}", f"assassin kill {second}")
    assert movers(table) == ("shaman", "thug", "mafia", "maniac", "ghosts")
    stored_earlier = replace(table.game, memory=replace(table.game.memory, skins=()))
    assert list(PACK.heading(stored_earlier)) == list(PACK.heading(table.game))
    table.play("night", "don kill assassin")
    assert movers(table) == ("cityhall",)
    table.play("day", "mayor kill werewolf")
    assert movers(table) == ("mafia", "maniac", "ghosts")


@pytest.mark.parametrize(
    ("orders", "told"),
    [
        (["prosecutor jail mage"], ["jail"]),
        (["prosecutor jail mage", "prosecutor pardon madman"], ["jail", "pardon"]),
        (["prosecutor jail foe", "prosecutor pardon madman"], ["void"]),
        (["prosecutor pardon madman", "leader kill madman"], []),
        (["prosecutor jail foe", "leader kill prosecutor"], []),
    ],
)
def test_the_prosecutor_hears_of_each_order_that_came_to_nothing(city, orders, told):
    assert failures(city, city.turn(*orders), "prosecutor") == told


@pytest.mark.parametrize("order", ["assassin kill mage", "doctor heal mage 1", "doctor heal mage 6"])
@pytest.mark.parametrize("is_stopped", [False, True])
def test_a_loner_who_falls_before_his_move_hears_the_same_whether_or_not_he_was_stopped(city, order, is_stopped):
    name = order.split()[0]
    turn = city.turn(order, f"leader kill {name}", *([f"mage stop {name}"] if is_stopped else []))
    assert failures(city, turn, name) == ["unmade"]
    assert not of_kind("stopped", turn.told(name))


def test_the_dead_are_told_what_they_can_still_do_unless_removed(city):
    city.turn("assassin kill aide", "leader kill mage", "madman removed")
    for _ in range(2):
        assert city.reminders("aide") == ["still_in_team"]
        assert city.reminders("mage")[0] == "still_haunting"
        assert city.reminders("madman") == []
        city.turn()
