"""The edge in `mayor` takes hundreds of games to show, so `benchmarks.players` alone measures it."""

import pytest

from tgmafia.packs import load_pack
from tgmafia.simulation import Plan, Tally, play_many, rate


@pytest.mark.parametrize(
    ("name", "size", "side", "games"),
    [("classic", 8, "town", 30), ("cattani", 8, "town", 30), ("hyper", 10, "mafia", 30)],
)
def test_a_side_of_computer_players_beats_random_ones_more_often_than_a_random_side_does(name, size, side, games):
    pack = load_pack(name)
    cast, sides = tuple(pack.cast(size, pack.default_options)), {role.side for role in pack.roles}

    def wins(at_random):
        tally = Tally(play_many(Plan(name, cast, at_random=tuple(at_random)), games))
        return rate(tally.outcomes.get(side, 0), games)

    assert wins(sides - {side}).share > wins(sides).high
