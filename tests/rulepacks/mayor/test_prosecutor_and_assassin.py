import pytest

from tests.rulepacks.mayor.tables import of_kind

JAIL_STORY, PARDON_STORY = "Guilty", "Mercy"


def test_a_jail_that_hits_voids_the_pardon_which_may_then_be_repeated(city):
    day = city.turn("prosecutor jail foe", "prosecutor pardon mage", "leader kill mage")
    assert (day.out, day.told("prosecutor")) == (["foe", "mage"], [city.role_of("foe"), "in_vain"])
    city.turn()
    city.turn("prosecutor jail rookie", "prosecutor pardon madman")
    city.turn()
    assert city.turn("prosecutor pardon madman", "leader kill madman").out == []


def test_a_healed_jail_still_voids_the_pardon(city):
    day = city.turn("prosecutor jail foe", "doctor heal foe 1", "prosecutor pardon mage", "leader kill mage")
    assert day.out == ["mage"]


@pytest.mark.parametrize("target", ["aide", "their_madman"])
def test_a_jail_on_anyone_else_tells_no_role_and_may_be_repeated(city, target):
    for _ in range(2):
        day = city.turn(f"prosecutor jail {target}")
        assert (day.public, day.told("prosecutor")) == ([city.report("prosecutor"), "quiet"], ["in_vain"])
        city.turn()


def test_a_pardon_saves_from_the_team_and_both_learn_the_role(city):
    day = city.turn("prosecutor jail mage", "prosecutor pardon mage", "leader kill mage")
    assert day.public == [city.report("prosecutor", "mage"), city.report(city.team, "mage"), "quiet"]
    assert day.told("aide") == [city.role_of("mage")]
    assert day.told("prosecutor") == ["in_vain", city.role_of("mage")]


def test_a_pardon_saves_from_nothing_else(city):
    assert city.turn("prosecutor pardon mage", "leader kill mage", "assassin kill mage").out == ["mage"]


def test_a_pardon_in_force_bans_the_next_pardon_but_not_a_jail(city):
    city.turn("prosecutor pardon foe")
    city.turn()
    day = city.play(city.game.phase, "prosecutor pardon foe", "prosecutor jail foe", allow_refusals=True)
    assert (day.refused, day.out) == (["prosecutor pardon foe"], ["foe"])


def test_a_stopped_prosecutor_pardons_nobody(city):
    assert city.turn("mage stop prosecutor", "prosecutor pardon foe", "leader kill foe").out == ["foe"]


@pytest.mark.parametrize(("suspect", "printed"), [("foe", JAIL_STORY), ("mage", PARDON_STORY)])
def test_one_story_is_printed_the_jails_if_it_hit(city, suspect, printed):
    day = city.turn(
        {"order": f"prosecutor jail {suspect}", "text": JAIL_STORY},
        {"order": "prosecutor pardon madman", "text": PARDON_STORY},
    )
    assert of_kind("story", day.public) == [f"story {city.dealt['prosecutor']} {printed}"]


@pytest.mark.parametrize("target", ["leader", "mage", "their_madman"])
def test_the_assassin_kills_anyone_outside_the_enemy_team(city, target):
    assert city.turn(f"assassin kill {target}").out == [target]


def test_he_only_recognises_an_enemy_who_is_not_with_the_bouncer(city):
    day = city.turn("assassin kill foe", "madman stop foe", "bouncer stop boss")
    assert (day.out, day.told("assassin")) == ([], [city.role_of("foe")])


def test_he_kills_an_enemy_who_is_with_her(city):
    assert city.turn("assassin kill foe", "bouncer stop foe").out == ["foe"]


def test_nobody_is_with_a_stopped_bouncer(city):
    assert city.turn("madman stop bouncer", "bouncer stop foe", "assassin kill bouncer").out == ["bouncer"]


def test_a_blow_at_her_kills_her_guest_too_and_tells_only_her_role(city):
    day = city.turn("bouncer stop foe", "assassin kill bouncer")
    assert (day.out, day.told("assassin")) == (["foe", "bouncer"], [city.role_of("bouncer")])


@pytest.mark.parametrize("guest", ["aide", "their_madman"])
def test_any_other_guest_survives_her(city, guest):
    assert city.turn(f"bouncer stop {guest}", "assassin kill bouncer").out == ["bouncer"]
