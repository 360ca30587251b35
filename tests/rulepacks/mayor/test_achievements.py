"""Each achievement of `mayor`, earned and just missed."""

from rulepacks.mayor import PACK
from tests.rulepacks.mayor.tables import POISON, City
from tests.rulepacks.scenes import judged_by
from tgmafia.testing import Table


def small(first, **roles):
    table = Table(PACK, options={"first": first}, **roles)
    table.play("introductions")
    return table


def _leader_wins(earns, own, other, roles):
    t = small(other, **dict(zip(("leader", "aide", "boss", "loner"), roles, strict=True)))
    t.play(other, "boss kill aide" if earns else "boss kill leader")
    assert "leader" in t.play(own, "aide kill boss").winners
    return t.record("leader")


def second_term(earns):
    return _leader_wins(earns, "day", "night", ("mayor", "deputy", "don", "mage"))


def old_fox(earns):
    return _leader_wins(earns, "night", "day", ("don", "mafioso", "mayor", "mage"))


def successor(earns):
    t = small("night", leader="mayor", aide="deputy", boss="don", loner="mage")
    t.play("night", "boss kill leader" if earns else "boss kill loner")
    t.play("day", "aide kill boss")
    return t.record("aide")


def long_arm(earns):
    t = City("day")
    t.turn("prosecutor jail foe")
    t.turn()
    t.turn("prosecutor jail rookie" if earns else "prosecutor jail joker", "leader kill joker")
    return t.record("prosecutor")


def stay_of_execution(earns):
    t = City("day")
    t.turn("prosecutor pardon mage", "leader kill mage" if earns else "leader kill madman")
    return t.record("prosecutor")


def miracle_worker(earns):
    t = City("day")
    t.turn("doctor heal foe 1", "leader kill foe")
    t.turn()
    t.turn("doctor heal rookie 1", "leader kill rookie" if earns else "leader kill boss")
    return t.record("doctor")


def wrong_bottle(earns):
    t = City("day")
    t.turn(f"doctor heal {'foe' if earns else 'aide'} {POISON}")
    return t.record("doctor")


def two_birds(earns):
    t = City("day")
    t.turn("bouncer stop foe", "assassin kill bouncer" if earns else "assassin kill foe", "leader kill rookie")
    return t.record("assassin")


def wild_card(earns):
    t = City("day")
    t.turn("joker kill foe")
    t.turn("joker kill aide" if earns else "joker kill rookie")
    return t.record("joker")


def bulletproof(earns):
    t = City("day")
    t.turn("assassin kill joker")
    t.turn("boss kill assassin" if earns else "boss kill mage")
    return t.record("assassin")


def poltergeist(earns):
    t = City("day")
    t.turn("leader kill mage", "assassin kill madman")
    target = "boss" if earns else "foe"
    assert t.turn(f"mage haunt {target}", f"madman haunt {target}").out == [target]
    return t.record("mage")


def new_skin(earns):
    t = small("night", leader="mayor", aide="deputy", boss="don", loner="mage", wolf="werewolf")
    t.play("night", "boss kill loner" if earns else "boss kill aide")
    assert "wolf" in t.play("day", "leader kill boss").winners
    return t.record("wolf")


def spanner(earns):
    t = City("day")
    t.turn("mage stop leader" if earns else "mage stop aide")
    return t.record("mage")


def storyteller(earns):
    t = City("day")
    for target, story in (("mage", "One"), ("madman", "Two"), ("bouncer", "Three" if earns else "")):
        t.turn({"order": f"joker kill {target}", "text": story})
    return t.record("joker")


test_an_achievement = judged_by(PACK.achievements, globals())
