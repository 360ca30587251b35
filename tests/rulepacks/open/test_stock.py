"""The stock roles and setups."""

from collections import Counter
from fractions import Fraction

import pytest

from rulepacks.classic import PACK as CLASSIC
from rulepacks.open import PACK
from tgmafia.engine import ClosePhase, Give, deal, forms, read_setup, seats_in, step, write_setup
from tgmafia.testing.playouts import opening

KIT = PACK.kit
STARTING_POINTS = ("town_classic", "village", "chaos")


def stock(name):
    return PACK.with_setup(KIT.setups[name])


def chance_of_town(pack, game, known):
    """Each day hangs a living player drawn at random, and each kill takes a townsman."""
    if game.result:
        return Fraction(game.result.outcome == "town")
    goons, citizens = game.seats_of(side="mafia"), game.seats_of(side="town")
    state = game.phase, game.round, len(goons), len(citizens)
    if state not in known:
        if game.phase == "vote":
            sides = ((goons, citizens), (citizens, goons))
            ways = [(Fraction(len(side), len(game.living)), Give(rest[0], "vote", side[:1])) for side, rest in sides]
        elif game.phase == "night" and forms(pack, game, goons[0]):
            ways = [(1, Give(goons[0], "kill", citizens[:1]))]
        else:
            ways = [(1, None)]
        known[state] = sum(share * chance_of_town(pack, closed(pack, game, order), known) for share, order in ways)
    return known[state]


def closed(pack, game, order):
    return step(pack, step(pack, game, order).game if order else game, ClosePhase()).game


@pytest.mark.parametrize(
    ("name", "share"),
    [("vanilla", "244/693"), ("nightless", "1/3"), ("semi_nightless", "157/385"), ("white_flag", "1436/3003")],
)
def test_the_town_wins_its_exact_share_of_random_games(name, share):
    pack = stock(name)
    assert chance_of_town(pack, opening(pack, 0, pack.setup.sizes[0]).game, {}) == Fraction(share)


def test_the_library_has_sixty_roles_and_shows_every_part_but_macho():
    designs = KIT.roles.values()
    assert len(designs) >= 60
    assert {ability for design in designs for ability in design.abilities} == set(KIT.abilities)
    assert {trait for design in designs for trait in design.traits} == {each.id for each in KIT.traits} - {"macho"}
    assert not any(map(PACK.role_fault, KIT.roles))


@pytest.mark.parametrize("name", KIT.setups)
def test_a_stock_setup_passes_as_a_hosts_own_and_raises_no_doubt(name):
    setup = KIT.setups[name]
    assert read_setup(PACK, write_setup(setup)) == setup
    assert [cast for cast in setup.casts if stock(name).doubt(seats_in(cast))] == []


@pytest.mark.parametrize("name", STARTING_POINTS)
def test_a_starting_point_deals_a_playable_game_for_any_table(name):
    pack = stock(name)
    for size in PACK.table_sizes:
        for seed in range(10):
            roles = deal(pack, str(seed), size, {})
            assert (len(roles), pack.unplayable(roles)) == (size, None)


def test_town_classic_has_the_sides_that_classic_deals():
    def sides(pack, size):
        return Counter(pack.role(role).side for role in pack.cast(size, pack.default_options))

    assert all(sides(stock("town_classic"), size) == sides(CLASSIC, size) for size in CLASSIC.table_sizes)


def test_chaos_reaches_every_role_but_the_cult():
    dealt = {role for seed in range(30) for role in deal(stock("chaos"), str(seed), 30, {})}
    assert dealt == set(KIT.roles).difference(KIT.roles_of("cult"))


def test_matrix6_is_the_rows_and_columns_of_its_grid_each_as_likely():
    grid = [["jailkeeper", "citizen", "goon"], ["mafia_blocker", "cop", "doctor"], ["bulletproof", "goon", "tracker"]]
    casts = {tuple(sorted(["goon", *["citizen"] * 5, *line])) for line in (*grid, *zip(*grid, strict=True))}

    drawn = Counter(tuple(sorted(deal(stock("matrix6"), str(seed), 9, {}))) for seed in range(600))

    assert set(drawn) == casts
    assert all(70 < count < 130 for count in drawn.values())
