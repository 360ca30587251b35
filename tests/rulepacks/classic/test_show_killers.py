import pytest

from tests.rulepacks.classic.tables import next_night, town


def table(**options):
    roles = {"ann": "don", "bob": "mafioso", "cat": "maniac", "dan": "detective", "eve": "doctor", "fay": "maniac"}
    return town(options={"show_killers": True} | options, **roles)


@pytest.mark.parametrize("killer", ["ann", "bob"])
def test_the_mafia_is_named_as_one_whoever_went(killer):
    assert table().play("night", f"{killer} kill uma").public == ["out uma citizen", "killers uma mafia"]


def test_each_attacking_role_is_named_once_and_not_in_seat_order():
    game = table()
    game.play("night")
    night = next_night(game, "ann kill uma", "cat murder uma", "dan shoot uma", "fay murder uma")
    assert night.public == ["out uma citizen", "killers uma detective mafia maniac"]


def test_an_attack_that_failed_or_was_overruled_stays_secret():
    night = table().play("night", "ann kill uma", "bob kill vic", "eve heal uma", "cat murder vic")
    assert night.public == ["out vic citizen", "killers vic maniac"]


def test_it_does_not_show_a_hidden_victims_role():
    assert table(show_roles=False).play("night", "cat murder bob").public == ["out bob", "killers bob maniac"]


def test_it_is_off_by_default():
    assert town(ann="don").play("night", "ann kill uma").public == ["out uma citizen"]
