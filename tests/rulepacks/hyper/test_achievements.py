"""Each achievement of `hyper`, earned and just missed."""

from rulepacks.hyper import PACK
from tests.rulepacks.hyper.tables import seated, table
from tests.rulepacks.scenes import judged_by


def _duel(*orders):
    t = seated("ace uranium madlena")
    t.night("ace kill madlena")
    t.night(*orders)
    if not t.game.result:
        t.night()
    assert t.game.result
    return t


def ace_of_spades(earns):
    return (_duel("ace kill uranium") if earns else _duel()).record("ace")


def duellist(earns):
    return (_duel() if earns else _duel("ace kill uranium")).record("uranium")


def chain_reaction(earns):
    t = table("uranium saf reddi madlena salvia")
    t.night("salvia heal ace")
    t.day("saf vote ace", "reddi vote ace", "ace vote uranium" if earns else "ace vote madlena")
    return t.record("ace")


def prophet(earns):
    t = table("elusive fox madlena emilia saf")
    for target in ("fox", "madlena", "emilia" if earns else "saf"):
        t.night(f"elusive recruit {target}")
    return t.record("elusive")


def true_believer(earns):
    t = seated("ace elusive madlena reddi saf")
    t.night("reddi kill ace", *(["elusive recruit madlena"] if earns else []))
    return t.record("elusive")


def headhunter(earns):
    t = table("reddi uranium salvia")
    t.night("reddi kill uranium", "salvia heal reddi" if earns else "salvia heal uranium")
    return t.record("reddi")


def old_score(earns):
    t = table("annoushka uranium saf reddi")
    t.day("annoushka vote ace", *([] if earns else ["saf vote parker", "reddi vote parker"]))
    return t.record("annoushka")


def herbalist(earns):
    t = table("salvia reddi gaff trium")
    t.night("ace kill reddi", "salvia heal reddi")
    t.night("ace kill gaff", "salvia heal gaff" if earns else "salvia heal trium")
    return t.record("salvia")


def sly_fox(earns):
    t = table("fox reddi gaff")
    t.night("ace kill fox")
    t.night("ace kill gaff" if earns else "ace kill fox")
    return t.record("fox")


def gordian_knot(earns):
    t = table("enzo emilia reddi")
    t.night("enzo block emilia", "emilia redirect enzo reddi" if earns else "emilia redirect ace reddi")
    return t.record("emilia")


def ricochet(earns):
    t = table("emilia uranium reddi gaff")
    t.night("uranium kill emilia" if earns else "uranium kill reddi", "emilia redirect uranium gaff")
    return t.record("emilia")


def fact_checker(earns):
    t = table("trium reddi gaff")
    t.night("reddi check ace", f"gaff note 1 reddi check ace {'plus' if earns else 'minus'} none")
    t.night("trium verify 1")
    return t.record("trium")


def no_exceptions(earns):
    t = table("fox reddi gaff", ban=earns)
    t.night("ace kill fox")
    return t.record("parker")


def handyman(earns):
    t = table("enzo reddi gaff trium")
    for order in ("heal gaff", "watch gaff", "block gaff", "stay", "kill trium")[: 5 if earns else 4]:
        t.night(f"enzo {order}")
    return t.record("enzo")


def grey_eminence(earns):
    t = table("gaff reddi saf trium")
    t.day("gaff sway reddi trium", *([] if earns else ["saf vote parker"]))
    return t.record("gaff")


test_an_achievement = judged_by(PACK.achievements, globals())
