"""Each achievement of `classic`, earned and just missed."""

from rulepacks.classic import PACK
from tests.rulepacks.classic.tables import hang, next_night, town
from tests.rulepacks.scenes import judged_by
from tgmafia.testing import Table


def small(citizens, **roles):
    return Table(PACK, **roles, **dict.fromkeys(citizens.split(), "citizen"))


def guardian_angel(earns):
    t = town(don="don", doc="doctor")
    t.play("night", "don kill uma", "doc heal uma")
    next_night(t, "don kill vic", "doc heal vic")
    if not earns:
        next_night(t)
    next_night(t, "don kill wes", "doc heal wes")
    return t.record("doc")


def heal_thyself(earns):
    t = town(don="don", doc="doctor")
    t.play("night", "don kill doc" if earns else "don kill uma", "doc heal doc")
    return t.record("doc")


def untouchable(earns):
    t = small("uma vic wes xan zoe", don="don")
    t.play("night", "don kill uma")
    hang(t, "vic")
    t.play("night", "don kill wes")
    t.play("vote", "don vote xan", "zoe vote xan", "xan vote zoe" if earns else "xan vote don")
    assert t.play("trial", "don verdict yes").winners == ["don"]
    return t.record("don")


def _mafia_wins_without(victim, voter):
    t = small("uma vic wes xan zoe", don="don", aide="mafioso")
    t.play("night", "don kill uma")
    hang(t, victim, by=voter)
    killer = "aide" if victim == "don" else "don"
    t.play("night", f"{killer} kill vic")
    while not t.game.result:
        next_night(t, f"{killer} kill {t.game.living[-1].name}")
    assert t.game.result.outcome == "mafia"
    return t.record("aide")


def family_business(earns):
    return _mafia_wins_without("don" if earns else "wes", "zoe")


def nothing_personal(earns):
    return _mafia_wins_without("don", "aide" if earns else "zoe")


def bloodhound(earns):
    t = town(don="don", aide="mafioso", cop="detective")
    t.play("night", "cop check don")
    next_night(t, "cop check aide" if earns else "cop check don")
    return t.record("cop")


def _shoot(target, *orders):
    t = town(don="don", aide="mafioso", cop="detective", doc="doctor")
    t.play("night")
    next_night(t, f"cop shoot {target}", *orders)
    return t.record("cop")


def dead_eye(earns):
    return _shoot("don" if earns else "aide")


def friendly_fire(earns):
    return _shoot("uma", "doc heal vic" if earns else "doc heal uma")


def case_closed(earns):
    t = town(don="don", cop="detective", aide="sergeant")
    t.play("night", "don kill cop" if earns else "don kill uma")
    assert "aide" in hang(t, "don").winners
    return t.record("aide")


def perfect_alibi(earns):
    t = town(don="don", law="lawyer", cop="detective")
    client = "don" if earns else "uma"
    t.play("night", f"law defend {client}", f"cop check {client}")
    return t.record("law")


def heartbreaker(earns):
    t = town(don="don", eve="mistress")
    t.play("night", "eve distract don", *(["don kill uma"] if earns else []))
    return t.record("eve")


def born_lucky(earns):
    for seed in range(50):
        t = town(seed=seed, don="don", lou="lucky")
        if not t.play("night", "don kill lou").out and bool(next_night(t, "don kill lou").out) is not earns:
            return t.record("lou")
    raise AssertionError("no seed has such luck")


def eyewitness(earns):
    t = town(don="don", vag="vagabond", doc="doctor")
    t.play("night", "don kill uma", "vag watch uma", "doc heal vic" if earns else "doc heal uma")
    return t.record("vag")


def punchline(earns):
    t = town(don="don", fool="jester")
    t.play("night")
    if not earns:
        next_night(t)
    hang(t, "fool")
    return t.record("fool")


def with_a_bang(earns):
    t = town(don="don", kim="kamikaze")
    t.play("night")
    hang(t, "kim")
    t.play("revenge", "kim avenge don" if earns else "kim avenge uma")
    return t.record("kim")


def night_terror(earns):
    t = small("uma zoe", don="don", max="maniac")
    t.play("night", "max murder don", "don kill uma" if earns else "don kill max")
    assert t.game.result
    return t.record("max")


def silver_tongue(earns):
    t = town(don="don")
    for verdict in ("no", "no" if earns else "yes"):
        t.play("night")
        t.play("vote", "zoe vote uma")
        t.play("trial", f"zoe verdict {verdict}")
    return t.record("uma")


def voice_of_the_town(earns):
    t = town(don="don", aide="mafioso")
    t.play("night")
    hang(t, "aide")
    t.play("night")
    hang(t, "don", by="zoe" if earns else "uma")
    return t.record("zoe")


test_an_achievement = judged_by(PACK.achievements, globals())
