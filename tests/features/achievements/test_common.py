"""Each achievement of every pack, earned and just missed."""

import pytest

from tests.rulepacks.classic.tables import hang, next_night, town
from tests.rulepacks.scenes import judged_by
from tgmafia.features.achievements.catalogue import catalogue
from tgmafia.features.achievements.common import ACHIEVEMENTS
from tgmafia.packs import installed_packs
from tgmafia.pictures.lettering import Face, drawable
from tgmafia.texts import LANGUAGES

ONE_GAME = [each for each in ACHIEVEMENTS if each.games == 1]
"""Those that take several are played out in test_achievements.py."""


def town_wins(*kills, **roles):
    t = town(don="don", **roles)
    t.play("night", *(f"don kill {each}" for each in kills[:1]))
    for victim in kills[1:]:
        next_night(t, f"don kill {victim}")
    assert hang(t, "don").outcome == "town"
    return t


def first_win(earns):
    return town_wins().record("uma" if earns else "don")


def not_in_vain(earns):
    return town_wins("uma", "vic").record("uma" if earns else "vic")


def last_hope(earns):
    t = town(don="don", aide="mafioso", kid="mafioso")
    t.play("night", "don kill uma")
    hang(t, "aide")
    t.play("night", "don kill vic")
    hang(t, "kid" if earns else "wes", by="don")
    t.play("night", "don kill xan")
    while not t.game.result:
        next_night(t, f"don kill {t.game.living[-1].name}")
    return t.record("don")


def flawless(earns):
    return (town_wins() if earns else town_wins("uma")).record("zoe")


def sharp_eye(earns):
    t = town(don="don")
    for suspect in ("don", "don", "don" if earns else "uma"):
        t.play("night")
        t.play("vote", f"zoe vote {suspect}")
        t.play("trial")
    return t.record("zoe")


def teflon(earns):
    t = town(don="don")
    for voters in ("don vic wes xan", "don vic wes xan" if earns else "don vic wes"):
        t.play("night")
        t.play("vote", *(f"{each} vote uma" for each in voters.split()))
        t.play("trial")
    t.play("night")
    hang(t, "don")
    return t.record("uma")


def marathon(earns):
    t = town(don="don")
    t.play("night")
    for _ in range(6 if earns else 5):
        next_night(t)
    hang(t, "don")
    return t.record("uma")


def full_house(earns):
    return town_wins(**{f"guest{number}": "citizen" for number in range(9 if earns else 8)}).record("uma")


test_an_achievement = judged_by(ONE_GAME, globals())


def test_there_are_eighty_and_ten_for_each_pack():
    packs = installed_packs()
    assert len(catalogue(packs)) >= 80
    assert [name for name, pack in packs.items() if len(pack.achievements) < 10] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_has_a_name_of_its_own_and_an_icon_that_a_picture_can_show(language):
    entries = catalogue(installed_packs()).values()
    names = [entry.text(language) for entry in entries]
    assert [name for name in names if names.count(name) > 1] == []
    assert [each.achievement.id for each in entries if not drawable(each.text(language, ".icon")[0], Face.ICONS)] == []
    assert all(entry.text(language, ".about").endswith(".") for entry in entries)
