"""Poison, fire, cleaning, a hunter's aim, luck, and what is known from the deal."""

from tests.rulepacks.open.tables import hang, next_night, night, pack_of, town
from tgmafia.engine import Seating, start


def test_poison_kills_a_night_later_whatever_the_armour():
    table = town(poi="poisoner", bul="bulletproof", doc="doctor")
    dawn = table.play("night", "poi poison bul", "doc protect bul")
    assert (dawn.out, dawn.told("bul")) == ([], ["poisoned"])
    assert hang(table, "poi").out == ["poi"]
    assert table.play("night").out == ["bul"]


def test_protection_on_the_next_night_cures_poison_for_good():
    table = town(poi="poisoner", doc="doctor")
    table.play("night", "poi poison uma")
    assert next_night(table, "doc protect uma").out == next_night(table).out == []


def test_fire_takes_all_who_were_doused_unless_the_arsonist_is_blocked():
    table = town(ars="arsonist", doc="doctor", blo="blocker", bom="bomb")
    assert table.play("night", "ars douse uma").told("uma") == []
    next_night(table, "ars douse bom")
    assert next_night(table, "ars ignite", "blo block ars").out == []
    assert next_night(table, "ars ignite", "doc protect uma").out == ["bom", "uma"]


def test_only_the_janitor_learns_the_role_of_a_victim_whom_he_cleans():
    table = town(jan="janitor", cop="cop")
    dawn = table.play("night", "jan clean cop", "goo kill cop")
    assert (dawn.public, dawn.told("jan")) == (["out cop"], ["cleaned cop cop"])
    assert table.pack.shown_role(table.game, table["cop"]) is None


def test_cleaning_someone_who_lives_does_nothing():
    table = town(jan="janitor")
    assert table.play("night", "jan clean uma").told("jan") == []
    assert hang(table, "uma").public[-1] == "out uma citizen"


def test_a_hunter_takes_his_mark_along_that_night_or_the_next_day():
    assert night({"hun": "hunter"}, "hun mark uma", "goo kill hun").out == ["hun", "uma"]
    table = town(hun="hunter")
    table.play("night", "hun mark uma")
    assert hang(table, "hun").out == ["hun", "uma"]


def test_a_mark_is_forgotten_at_nightfall_and_binds_one_way():
    table = town(hun="hunter")
    table.play("night", "hun mark uma")
    assert next_night(table, "goo kill hun").out == ["hun"]
    assert night({"hun": "hunter"}, "hun mark uma", "goo kill uma").out == ["uma"]


def test_luck_is_one_toss_a_night_however_many_attack():
    def dies(seed, *orders):
        return bool(town(seed=seed, luc="lucky", vig="vigilante").play("night", "goo kill luc", *orders).out)

    deaths = [dies(seed) for seed in range(20)]
    assert 5 <= sum(deaths) <= 15
    assert [dies(seed, "vig shoot luc") for seed in range(20)] == deaths


def test_the_deal_shows_the_famous_to_all_and_a_known_role_to_him_who_knows_it():
    roles = ["innocent_child", "seer", "beholder", "goon"]
    facts = start(pack_of("{}"), "0", [Seating(role, role) for role in roles], {}).facts
    assert [(fact.kind, fact.values["player"], fact.is_public or fact.to) for fact in facts] == [
        ("famous", 1, True),
        ("known", 2, (3,)),
    ]
