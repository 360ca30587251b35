"""The engine alone is quick, so here twins play whole games, at tables with all the roles."""

import pytest

from tests.leaks import planted
from tests.leaks.rulebooks import rulebook_of
from tgmafia.packs import require_pack
from tgmafia.testing import leak_faults


@pytest.mark.parametrize(
    ("name", "sizes", "options"),
    [
        ("classic", (9, 16), {}),
        ("classic", (7, 16), {"show_roles": False, "secret_votes": True, "abstaining": True, "show_killers": True}),
        ("mayor", (9, 17), {"succession": "heir"}),
        ("cattani", (8, 20), {}),
        ("hyper", (16,), {}),
    ],
)
def test_only_what_the_rulebook_gives_an_observer_tells_twins_apart(name, sizes, options):
    pack = require_pack(name)
    assert list(leak_faults(pack, sizes, options, rulebook=rulebook_of(pack))) == []


@pytest.mark.parametrize(
    ("leaky", "complaint"),
    [
        (planted.BoardDependsOnTheRoles, "the group sees another board"),
        (planted.NightEndsWhenAllRolesHaveMoved, "the group sees the phase close at another time"),
        (planted.MafiaMayTalkAtNight, "the group sees another speech"),
        (planted.DoctorHasNoButtonForTheMafia, "(doctor) sees another choice of moves"),
        (planted.VotesForTheDonAreRefused, "has his vote refused"),
        (planted.CardCountsTheMafiaNextDoor, "sees another card"),
        (planted.EveryoneHearsWhoLeads, "is told `your_don player` against the rules"),
        (planted.DonIsNamedFirst, "in another order or wording"),
    ],
)
def test_a_leak_planted_in_a_pack_is_caught(leaky, complaint):
    pack = leaky()
    assert any(complaint in fault for fault in leak_faults(pack, [5, 6, 7] * 3, rulebook=rulebook_of(pack)))
