"""Each achievement of `cattani`, earned and just missed."""

from rulepacks.cattani import PACK
from tests.rulepacks.cattani.tables import ALWAYS_RUNS, condemn, night, table
from tests.rulepacks.scenes import judged_by


def city(names, **rest):
    return table(f"{names} mafioso ann bob cat dan eve", **rest)


def by_the_book(earns):
    at = city("inspector second")
    night(at, "inspector check second")
    night(at, "inspector kill second" if earns else "inspector kill mafioso")
    return at.record("inspector")


def informant(earns):
    at = city("tramp second")
    night(at, "tramp check second")
    night(at, "tramp check mafioso" if earns else "tramp check second")
    return at.record("tramp")


def field_surgeon(earns):
    at = city("doctor")
    night(at, "mafioso kill ann", "doctor heal ann")
    night(at, "mafioso kill bob", "doctor heal bob" if earns else "doctor heal ann")
    return at.record("doctor")


def pyrotechnician(earns):
    at = city("inspector tramp")
    night(at, "mafioso bomb ann", "inspector check ann", "tramp check ann" if earns else "tramp check bob")
    return at.record("mafioso")


def devils_advocate(earns):
    at = city("lawyer second")
    night(at, "lawyer defend second" if earns else "lawyer defend mafioso")
    condemn(at, "second", "ann bob cat")
    return at.record("lawyer")


def professional(earns):
    at = city("hitman doctor", wallets={"eve": 100})
    night(at, "eve contract hitman ann 10", "eve contract hitman bob 10", "hitman kill ann")
    night(at, "hitman kill bob", "doctor heal cat" if earns else "doctor heal bob")
    return at.record("hitman")


def _hack(target, has_firewall):
    at = city("hacker", items={"mafioso": ["firewall"] * has_firewall})
    night(at, f"hacker hack {target}")
    return at


def big_leak(earns):
    return _hack("mafioso", has_firewall=not earns).record("hacker")


def money_well_spent(earns):
    return _hack("mafioso" if earns else "ann", has_firewall=True).record("mafioso")


def light_fingers(earns):
    at = city("thief", wallets={"ann": 200 if earns else 199})
    night(at, "thief rob ann")
    return at.record("thief")


def bombshell(earns):
    at = city("courtesan")
    night(at, "courtesan visit mafioso", "mafioso bomb ann" if earns else "mafioso kill ann")
    return at.record("courtesan")


def _chase(is_caught):
    at = city("inspector", options=ALWAYS_RUNS)
    condemn(at, "eve", "ann bob cat")
    at.play("chase", *["inspector catch"] * is_caught)
    return at


def not_so_fast(earns):
    return _chase(is_caught=earns).record("inspector")


def houdini(earns):
    return _chase(is_caught=not earns).record("eve")


def golden_pen(earns):
    at = city("journalist")
    for _ in range(3 if earns else 2):
        night(at)
        at.play("day", "journalist publish News")
    return at.record("journalist")


def ripper(earns):
    at = table("maniac mafioso ann bob")
    night(at, "maniac kill mafioso", "mafioso kill ann" if earns else "mafioso kill maniac")
    assert at.game.result
    return at.record("maniac")


def payday(earns):
    at = city("doctor")
    for patient in ("ann", "bob", "cat", "dan", "eve")[: 5 if earns else 4]:
        night(at, f"mafioso kill {patient}", f"doctor heal {patient}")
    return at.record("doctor")


test_an_achievement = judged_by(PACK.achievements, globals())
