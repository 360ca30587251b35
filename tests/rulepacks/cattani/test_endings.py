import pytest

from tests.rulepacks.cattani.tables import ALWAYS_RUNS, accuse, condemn, earned, night, table, wallets


@pytest.mark.parametrize(
    ("living", "outcome"),
    [
        ("mafioso second ann", "mafia"),
        ("mafioso second tramp lawyer journalist", "mafia"),
        ("mafioso ann lawyer journalist", None),
        ("mafioso second ann thief", None),
        ("mafioso second inspector", None),
        ("mafioso second doctor", None),
        ("mafioso second maniac", None),
        ("mafioso maniac", None),
        ("maniac", "maniac"),
        *((f"maniac {other}", "maniac") for other in ("ann", "tramp", "journalist", "lawyer", "hacker", "thief")),
        *((f"maniac {other}", None) for other in ("inspector", "doctor", "courtesan", "hitman", "ann bob")),
    ],
)
def test_who_has_won_in_the_morning(living, outcome):
    assert night(table(living)).outcome == outcome


def test_the_town_wins_with_its_dead_and_the_living_independents_and_rooms_are_emptied():
    at = table("inspector mafioso lawyer maniac ann thief hacker")
    night(at, "inspector kill mafioso", "mafioso kill ann", "maniac kill thief")
    end = night(at, "inspector kill maniac")
    assert (end.outcome, end.winners) == ("town", ["inspector", "ann", "hacker"])
    assert end.rooms == {"justice": [], "maftown": []}


def test_nobody_alive_is_a_draw_in_which_earnings_are_paid():
    at = table("mafioso maniac")
    end = night(at, "mafioso kill maniac", "maniac kill mafioso")
    assert (end.outcome, end.winners, wallets(at)) == ("draw", [], {"mafioso": 10, "maniac": 10})


def test_quiet_rounds_are_counted_from_the_round_after_a_death_and_end_in_a_draw():
    at = table("mafioso ann bob cat thief", options={"quiet_rounds": 2})
    night(at, "mafioso kill cat")
    assert [night(at).outcome, night(at).outcome] == [None, None]
    end = at.play("day")
    assert (end.outcome, end.winners) == ("draw", [])


def test_a_draw_waits_for_the_days_proceedings_and_a_hanging_averts_it():
    at = table("mafioso ann bob cat", options=ALWAYS_RUNS | {"quiet_rounds": 1})
    assert condemn(at, "cat", "ann bob").outcome is None
    assert at.play("chase", "mafioso catch").outcome is None
    accuse(at, "ann", by="bob")
    assert at.play("trial").outcome == "draw"


@pytest.mark.parametrize(
    ("order", "points"),
    [
        ("inspector kill lawyer", 10),
        ("inspector kill ann", 0),
        ("inspector check maniac", 10),
        ("inspector check thief", 0),
        ("journalist check ann", 10),
        ("journalist check maniac", 10),
        ("journalist check lawyer", 0),
        ("mafioso kill thief", 0),
        ("mafioso bomb maniac", 10),
        ("maniac kill thief", 10),
        ("hacker hack mafioso", 0),
        ("courtesan visit mafioso", 0),
        ("doctor heal ann", 0),
    ],
)
def test_night_work_earns_only_against_an_enemy(order, points):
    at = table("inspector doctor ann mafioso journalist lawyer maniac thief hacker courtesan")
    night(at, order)
    assert earned(at) == ({order.split()[0]: points} if points else {})


def test_each_checker_earns_once_for_each_enemy_whom_he_identifies():
    at = table("inspector tramp mafioso lawyer thief")
    night(at, "inspector check mafioso", "thief rob lawyer")
    night(at, "inspector check mafioso", "tramp check mafioso")
    night(at, "inspector check lawyer")
    assert earned(at) == {"inspector": 10, "tramp": 10}


def test_a_rescue_and_a_distraction_earn_but_nothing_is_paid_before_the_end():
    at = table("doctor courtesan mafioso maniac ann")
    night(at, "doctor heal mafioso", "maniac kill mafioso", "mafioso kill ann", "courtesan visit mafioso")
    assert (earned(at), wallets(at)) == ({"doctor": 20, "courtesan": 10}, {})


def test_a_hanged_enemy_pays_for_the_vote_and_the_yes_separately():
    at = table("maniac ann bob cat dan thief")
    night(at, "maniac kill dan")
    at.play("day", "ann vote maniac", "bob vote maniac", "thief vote maniac", "cat vote ann")
    at.play("trial", "ann verdict yes", "bob verdict no", "cat verdict yes", "thief verdict yes")
    assert wallets(at) == {"ann": 55, "bob": 45, "cat": 45, "dan": 30, "thief": 35, "maniac": 10}
