import pytest

from tests.rulepacks.mayor.tables import POISON, City, of_kind

# Every attempt that can be made on an enemy team member, by step.
MAGE, JAIL, MADMAN, TEAM, JOKER = (
    "mage stop boss",
    "prosecutor jail boss",
    "madman stop boss",
    "leader kill boss",
    "joker kill boss",
)


@pytest.mark.parametrize("attempt", [MAGE, JAIL, MADMAN, TEAM, JOKER])
def test_medicine_undoes_an_attempt_and_both_learn_the_role(city, attempt):
    day = city.turn(attempt, "doctor heal boss 1")
    assert (day.out, day.told("boss")) == ([], [])
    assert day.told("doctor") == day.told(attempt.split()[0]) == [city.role_of("boss")]
    city.turn()
    assert city.refuses("doctor heal boss 2")


def test_it_undoes_any_number_of_attempts(city):
    assert city.turn(MAGE, JAIL, MADMAN, TEAM, JOKER, "doctor heal boss 1").out == []


@pytest.mark.parametrize("orders", [["madman stop foe"], ["leader kill foe", "prosecutor pardon foe"]])
def test_a_harmless_stop_and_a_pardoned_kill_are_attempts(city, orders):
    assert city.turn(*orders, "doctor heal foe 1").told("doctor") == [city.role_of("foe")]


@pytest.mark.parametrize("order", ["bouncer stop boss", "assassin kill boss", "prosecutor pardon boss"])
def test_with_no_attempt_he_learns_the_side_and_may_repeat(city, order):
    day = city.turn(order, "doctor heal boss 1")
    assert day.told("doctor") == [f"colour boss {city.their_side}"]
    assert city.report("doctor") in day.public
    city.turn()
    assert city.turn("doctor heal boss 1").refused == []


@pytest.mark.parametrize(("patient", "lost"), [("boss", "bouncer"), ("bouncer", "boss")])
def test_of_a_pair_he_saves_only_his_patient(city, patient, lost):
    assert city.turn("bouncer stop boss", "assassin kill bouncer", f"doctor heal {patient} 1").out == [lost]


@pytest.mark.parametrize(
    ("interruption", "undone"),
    [
        ("madman stop doctor", JAIL),
        ("leader kill doctor", MADMAN),
        ("bouncer stop doctor", TEAM),
        ("assassin kill doctor", TEAM),
    ],
)
def test_cut_short_he_has_undone_the_earlier_steps(city, interruption, undone):
    day = city.turn(interruption, undone, "doctor heal boss 1")
    assert (city["boss"].alive, city.moves("boss")) == (True, ["kill"])
    assert city.role_of("boss") in day.told("doctor")


@pytest.mark.parametrize(
    ("interruption", "later"),
    [
        ("mage stop doctor", JAIL),
        ("madman stop doctor", TEAM),
        ("leader kill doctor", JOKER),
        ("bouncer stop doctor", JOKER),
        ("assassin kill doctor", JOKER),
    ],
)
def test_cut_short_before_any_attempt_he_has_made_no_move(city, interruption, later):
    day = city.turn(interruption, later, "doctor heal boss 1")
    assert "boss" in day.out
    assert day.told("doctor") in (["stopped"], ["in_vain", "ghost"])
    assert len(of_kind("report", day.public)) == 2


def test_poison_heals_nothing_and_kills_after_its_victims_move(city):
    day = city.turn(f"doctor heal assassin {POISON}", "assassin kill mage")
    assert (day.out, day.told("doctor")) == (["mage", "assassin"], [city.role_of("assassin")])
    city.turn()
    assert "stopped" in city.turn(f"doctor heal leader {POISON}", "madman stop leader").told("aide")


def test_a_doctor_who_is_cut_short_poisons_nobody(city):
    day = city.turn(f"doctor heal boss {POISON}", MADMAN, "bouncer stop doctor")
    assert (day.out, day.told("doctor")) == ([], ["stopped"])


def test_the_group_cannot_tell_poison_from_medicine_that_came_too_late(first):
    def report(kit, interruption):
        day = City(first).turn(MADMAN, interruption, JOKER, f"doctor heal boss {kit}")
        return [fact for fact in day.record.facts if fact.is_public and fact.values.get("mover", "").endswith("doctor")]

    assert report(POISON, "bouncer pass") == report(1, "bouncer stop doctor") != []


def test_one_kit_of_the_six_is_poison_and_it_is_drawn_anew_for_each_move():
    def deadly_kits(turns_before):
        for kit in range(1, 7):
            city = City("day", poison_kit="lot")
            for _ in range(turns_before):
                city.turn()
            if city.turn(f"doctor heal mage {kit}").out:
                yield kit

    draws = [tuple(deadly_kits(turns)) for turns in (0, 2, 4, 6)]
    assert all(len(draw) == 1 for draw in draws)
    assert len(set(draws)) > 1
