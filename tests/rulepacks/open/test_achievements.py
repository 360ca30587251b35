"""Each achievement of `open`, earned and just missed."""

from rulepacks.open import PACK
from tests.rulepacks.open.tables import by_day, hang, next_night, town
from tests.rulepacks.scenes import judged_by


def _after_a_night(seats, *orders):
    table = town(**seats)
    table.play("night", *orders)
    return table.record("ann")


def _after_the_towns_win(role):
    table = by_day(ann=role)
    hang(table, "goo")
    return table.record("ann")


def just_in_time(earns):
    victim = "vic" if earns else "uma"
    seats = {"ann": "doctor", "red": "redirector"}
    return _after_a_night(seats, "ann protect uma", "red redirect ann vic", f"goo kill {victim}")


def human_shield(earns):
    seats = {"ann": "bodyguard", "doc": "doctor"}
    return _after_a_night(seats, "ann guard uma", "goo kill uma", "doc protect vic" if earns else "doc protect ann")


def not_tonight(earns):
    seats = {"ann": "blocker", "fra": "framer"}
    return _after_a_night(seats, "ann block fra", "fra frame vic", "fra kill uma" if earns else "goo kill uma")


def eyewitness(earns):
    seats = {"ann": "watcher", "nin": "ninja", "fra": "framer"}
    return _after_a_night(seats, "ann watch uma", "fra frame uma", "goo kill uma" if earns else "nin kill uma")


def wrong_address(earns):
    seats = {"ann": "driver", "nin": "ninja"}
    return _after_a_night(seats, "goo kill uma", "ann swap uma nin" if earns else "ann swap uma vic")


def sharpshooter(earns):
    table = town(ann="side: town, abilities: [shoot, fire]", nin="ninja", god="godfather")
    table.play("night", "ann shoot nin")
    table.play("discussion", "ann fire god" if earns else "ann fire uma")
    return table.record("ann")


def parting_gift(earns):
    return _after_a_night({"ann": "bomb", "vig": "vigilante"}, "goo kill ann" if earns else "vig shoot ann")


def _two_nights(role, action):
    table = town(ann=role, her="hermit")
    table.play("night", f"ann {action} uma")
    next_night(table, f"ann {action} vic")
    return table


def firestorm(earns):
    table = _two_nights("arsonist", "douse")
    next_night(table, "ann douse wes" if earns else "ann douse her")
    next_night(table, "ann ignite")
    return table.record("ann")


def preacher(earns):
    table = _two_nights("cult_leader", "recruit")
    next_night(table, "ann recruit wes" if earns else "ann recruit vic")
    return table.record("ann")


def ever_after(earns):
    table = town(ann="citizen", cup="cupid")
    table.play("night", "cup link ann uma" if earns else "cup link ann goo")
    hang(table, "goo")
    return table.record("ann")


def change_of_heart(earns):
    table = by_day(ann="side: cult, traits: {heir: cop}" if earns else "deputy", cop="cop")
    hang(table, "cop")
    table.play("night")
    assert "ann" in hang(table, "goo").winners
    return table.record("ann")


def gallows_humour(earns):
    table = by_day(ann="jester" if earns else "side: alone, traits: {jester: yes, pardons: 1}")
    hang(table, "ann")
    return table.record("ann")


def blissful_ignorance(earns):
    return _after_the_towns_win("naive_cop" if earns else "cop")


def home_made(earns):
    return _after_the_towns_win("side: town, abilities: [check, track]" if earns else "detective")


test_an_achievement = judged_by(PACK.achievements, globals())
