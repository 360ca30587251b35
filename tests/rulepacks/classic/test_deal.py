from itertools import product

import pytest

from rulepacks.classic import PACK
from rulepacks.classic.casting import ROLE_SWITCHES
from tgmafia.engine import ClosePhase, Seating, deal, possible_casts, start, step
from tgmafia.referee import BrokenFile, read_game_file

SWITCHES = [switch.id for switch in ROLE_SWITCHES]


def is_a_game(roles):
    game = start(PACK, "0", [Seating("name", role) for role in roles], {}).game
    return PACK.unplayable(roles) is None and step(PACK, game, ClosePhase()).game.result is None


@pytest.mark.parametrize("size", PACK.table_sizes)
def test_the_mafia_is_a_quarter_to_a_third_where_a_whole_number_allows(size):
    gang = sum(PACK.role(role).side == "mafia" for role in PACK.cast(size, PACK.default_options))
    assert gang == 1 if size == 5 else size / 4 <= gang <= size / 3


def test_further_roles_come_in_from_nine_players():
    assert set(PACK.cast(8, PACK.default_options)) == {"citizen", "don", "mafioso", "doctor", "detective"}
    assert [len(set(PACK.cast(size, PACK.default_options))) for size in range(9, 17)] == list(range(6, 14))


@pytest.mark.parametrize("version", ["version: '1'\n", ""])
@pytest.mark.parametrize(
    "cast",
    [
        "don doctor detective sergeant mafioso mafioso citizen citizen citizen",
        "don doctor detective sergeant mistress maniac lucky mafioso mafioso citizen citizen citizen",
    ],
)
def test_a_game_that_the_first_version_dealt_keeps_its_deal(cast, version):
    roles = cast.split()
    seats = "".join(f"  p{seat}: {role}\n" for seat, role in enumerate(deal(PACK, "7", len(roles), {}, roles)))
    file = f"pack: classic\nseed: '7'\ndeal: true\nseats:\n{seats}"
    read = read_game_file(f"{version}{file}".encode())
    assert (read.deal_confirmed, read.is_of_other_rules) == (True, False)
    assert possible_casts(PACK, len(roles), {}, "1") == [roles] != possible_casts(PACK, len(roles), {}, PACK.version)
    with pytest.raises(BrokenFile):
        read_game_file(f"version: '{PACK.version}'\n{file}".encode())


def test_every_choice_of_roles_makes_a_game_at_every_size():
    casts = set()
    for values in product((True, False), repeat=len(SWITCHES)):
        options = dict(zip(SWITCHES, values, strict=True))
        for size in PACK.table_sizes:
            roles = tuple(PACK.cast(size, options))
            assert len(roles) == size
            assert all(options.get(role, True) for role in roles)
            casts.add(roles)
    assert all(map(is_a_game, casts))


@pytest.mark.parametrize("options", [{}, dict.fromkeys(SWITCHES, False)], ids=["default", "roles off"])
def test_a_thousand_seeds_deal_a_hostile_side_that_has_not_yet_won(options):
    sizes = PACK.table_sizes
    assert all(is_a_game(deal(PACK, str(seed), sizes[seed % len(sizes)], options)) for seed in range(1000))


@pytest.mark.parametrize(
    ("roles", "reason"),
    [("don don citizen", "two_dons"), ("don detective detective", "two_detectives"), ("doctor citizen", "one_side")],
)
def test_unplayable_seatings(roles, reason):
    assert PACK.unplayable(roles.split()) == reason
