import pytest

from tests.rulepacks.cattani.tables import earned, night, of_kind, refused, table

GANG = "ann mafioso bob second third lawyer inspector doctor"
STREET = "mafioso journalist lawyer inspector tramp doctor maniac courtesan hacker hitman thief ann bob"


def shooter(at):
    at.play("day")
    return [name for name in ("mafioso", "second", "third") if "kill" in at.moves(name)]


def test_the_turn_goes_round_in_seat_order_whether_or_not_it_is_used():
    at = table(GANG)
    assert refused(at, "night", "second kill ann", "third bomb ann") == ["second kill ann", "third bomb ann"]
    for expected in ("second", "third", "mafioso", "second"):
        assert shooter(at) == [expected]
        night(at)


@pytest.mark.parametrize(("victim", "successor"), [("mafioso", "second"), ("second", "third")])
def test_the_turn_passes_to_the_next_living_mafioso(victim, successor):
    at = table(GANG)
    night(at, f"inspector kill {victim}")
    assert shooter(at) == [successor]


def test_only_maftown_is_told_whose_turn_it_is():
    at = table(GANG)
    night(at)
    dusk = at.play("day")
    assert [name for name in GANG.split() if dusk.told(name)] == ["mafioso", "second", "third", "lawyer"]
    assert dusk.told("lawyer") == ["turn second 2"]


def test_a_mafioso_spares_his_side():
    orders = ["mafioso kill lawyer", "mafioso bomb second"]
    assert refused(table(GANG), "night", *orders) == orders


def test_the_bomb_is_spent_only_when_it_goes_off_and_then_for_all():
    at = table(f"{GANG} courtesan")
    night(at, "mafioso bomb ann", "courtesan visit mafioso")
    assert night(at, "second bomb ann").out == ["ann"]
    at.play("day")
    assert at.moves("third") == ["kill"]


@pytest.mark.parametrize(
    "move",
    ["journalist check", "lawyer defend", "doctor heal", "maniac kill", "courtesan visit", "hacker hack", "thief rob"],
)
def test_any_visitor_dies_in_the_blast(move):
    visitor = move.split()[0]
    morning = night(table(STREET), "mafioso bomb ann", f"{move} ann")
    assert morning.out == [visitor, "ann"]
    assert f"killed {visitor} blast" in morning.public


def test_a_visit_that_an_item_stopped_is_still_a_visit():
    at = table(STREET, wallets={"bob": 1}, items={"ann": ["firewall", "antikiller"]})
    orders = ["bob contract hitman ann 1", "hitman kill ann", "hacker hack ann", "mafioso bomb ann"]
    assert night(at, *orders).out == ["hacker", "hitman", "ann"]


def test_a_void_action_is_no_visit():
    assert night(table(STREET), "mafioso bomb ann", "tramp check ann", "courtesan visit tramp").out == ["ann"]


def test_a_doctor_who_heals_himself_dies_of_the_bomb_alone():
    morning = night(table(STREET, options={"blast_heal_chance": 1}), "mafioso bomb doctor", "doctor heal doctor")
    assert of_kind("killed", morning.public) == ["killed doctor bomb"]


def test_a_healed_shot_is_no_cause_of_death_beside_the_bomb():
    at = table(STREET)
    morning = night(at, "mafioso bomb ann", "maniac kill ann", "doctor heal ann")
    assert of_kind("killed", morning.public) == ["killed ann bomb", "killed doctor blast", "killed maniac blast"]
    assert (of_kind("saved", morning.public), earned(at)) == ([], {"mafioso": 10})


@pytest.mark.parametrize(("chance", "fate"), [(0, ["killed tramp blast"]), (1, ["saved tramp"])])
def test_a_patient_who_is_shot_and_in_the_blast_is_saved_only_if_he_survives_both(chance, fate):
    at = table(STREET, options={"blast_heal_chance": chance})
    morning = night(at, "mafioso bomb ann", "tramp check ann", "maniac kill tramp", "doctor heal tramp")
    assert [fact for fact in morning.public if fact.startswith(("killed tramp", "saved"))] == fate
