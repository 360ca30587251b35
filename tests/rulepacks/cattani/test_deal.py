from collections import Counter

import pytest

from rulepacks.cattani import PACK
from tests.rulepacks.cattani.tables import night, refused, table
from tgmafia.engine import Give, step

SINGLES = ["inspector", "doctor", "tramp", "journalist", "maniac", "courtesan", "lawyer", "hacker", "hitman", "thief"]


@pytest.mark.parametrize(
    ("sizes", "mafiosi", "singles"),
    [
        (range(5, 8), 1, 1),
        (range(8, 12), 2, 2),
        (range(12, 16), 2, 6),
        (range(16, 20), 3, 8),
        (range(20, 25), 3, 10),
        (range(25, 30), 4, 10),
        ([30], 5, 10),
    ],
)
def test_the_largest_cast_that_fits_is_dealt_with_citizens_in_the_spare_seats(sizes, mafiosi, singles):
    for size in sizes:
        expected = Counter(SINGLES[:singles], mafioso=mafiosi, citizen=size - mafiosi - singles)
        assert Counter(PACK.cast(size, {})) == expected


@pytest.mark.parametrize(
    ("roles", "flaw"),
    [
        ("maniac citizen", None),
        ("mafioso mafioso citizen citizen", None),
        ("journalist lawyer hitman citizen", "no_villain"),
        ("mafioso doctor doctor", "repeated_role"),
        ("maniac maniac citizen", "repeated_role"),
    ],
)
def test_a_seating_needs_a_villain_and_repeats_only_citizens_and_mafiosi(roles, flaw):
    assert PACK.unplayable(roles.split()) == flaw


def test_at_the_roll_call_everyone_has_the_same_one_move_and_no_money_moves():
    at = table("mafioso inspector ann", wallets={"ann": 500})
    assert [at.moves(name) for name in ("mafioso", "inspector", "ann")] == [["confirm"]] * 3
    assert refused(at, "roll_call", "ann confirm", "ann confirm", "ann buy firewall") == [
        "ann confirm",
        "ann buy firewall",
    ]
    assert (at.game.phase, at.game.round) == ("night", 1)


def test_the_roll_call_is_settled_once_citizens_too_have_confirmed():
    game = table("mafioso inspector ann").game
    settled = []
    for seat in game.seats:
        game = step(PACK, game, Give(seat, "confirm")).game
        settled.append(PACK.is_settled(game))
    assert settled == [False, False, True]


def test_a_seating_that_is_already_won_still_plays_its_first_night():
    assert night(table("mafioso second ann")).outcome == "mafia"
