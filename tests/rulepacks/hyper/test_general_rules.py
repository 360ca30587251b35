import pytest

from rulepacks.hyper import PACK
from tests.rulepacks.hyper.tables import replies, seated, table
from tgmafia.engine import Give, step
from tgmafia.texts import Narrator


def test_h1_the_town_wins_a_tie_with_its_dead_and_the_living_neutral():
    day = table("elusive gaff saf salvia").day("gaff vote ace", "saf removed")
    assert (day.outcome, day.winners) == ("town", ["gaff", "salvia", "parker"])


def test_h1_the_marked_player_is_not_counted():
    t = table("elusive saf")
    t.night("saf mark parker")
    assert t.day("saf vote ace").outcome == "cult"


@pytest.mark.parametrize(
    ("roles", "orders", "outcome"),
    [
        ("ace reddi salvia", ["ace kill reddi", "reddi kill ace"], "neutral"),
        ("ace reddi", ["ace kill reddi", "reddi kill ace"], "town"),
        ("ace reddi", ["ace kill reddi"], "loner"),
        ("ace reddi salvia", ["ace kill reddi"], None),
        ("uranium elusive", [], "mafia"),
    ],
)
def test_h1_the_other_ends(roles, orders, outcome):
    assert seated(roles).night(*orders).outcome == outcome


def test_h2_a_duel_has_no_votes_and_is_shared_after_two_nights():
    t = seated("ace uranium")
    assert "duel" in t.night().public
    assert t.moves("ace") == []
    assert t.night().outcome is None
    last = t.night()
    assert (last.outcome, last.winners) == ("mafia", ["ace", "uranium"])


def test_h3_the_side_earlier_in_the_list_wins_and_a_hasted_recruiter_goes_on():
    t = table("uranium elusive nezhka gaff", "parker haste uranium")
    night = t.night("uranium recruit nezhka", "uranium recruit gaff", "elusive recruit nezhka", "nezhka attract ace")
    assert night.rooms == {"mafia": ["uranium", "gaff"], "cult": ["elusive", "nezhka"]}


def test_h4_a_later_kill_replaces_a_teammates_and_the_senders_own_action():
    night = table("saf", enlist="gaff").night("uranium kill saf", "gaff boost saf", "gaff kill parker")
    assert (night.out, night.told("uranium"), night.told("saf")) == (["parker"], [], [])


def test_h4_the_last_mafiosos_kill_takes_no_room():
    night = table("uranium gaff").night("uranium recruit gaff", "uranium kill parker")
    assert replies(night, "uranium") == ["recruit success", "kill success"]


def test_h5_a_third_order_replaces_the_oldest_and_a_one_shot_itself():
    night = table("fox", "parker haste fox").night("fox knock ace", "fox pulse ace", "fox ask ace", "fox ask parker")
    assert replies(night, "fox") == ["pulse alive", "ask grey"]


def test_h10_the_close_shows_no_cause_or_role():
    assert table("enzo gaff saf").day("ace vote gaff").public == ["out enzo", "out gaff"]


def test_h12_notes_are_final_numbered_and_unblockable():
    t = table("gaff", "parker block gaff")
    assert (
        "note 1 4 ace kill gaff success parker 1"
        in t.night("gaff note 4 ace kill gaff success parker", "gaff pass").public
    )
    assert "note 2 1 parker ban none none none 2" in t.night("gaff note 1 parker ban none none none").public
    t.day()
    assert "note" not in t.moves("gaff")


@pytest.mark.parametrize("role", ["saf", "nezhka", "enzo", "salvia", "fox"])
def test_a_removed_seat_sets_nothing_off(role):
    t = table(f"{role} gaff")
    night = t.night(f"ace kill {role}", f"{role} removed")
    assert (night.out, night.told(role)) == ([role], [])
    assert t.day().out == []
    assert t.moves(role) == []


def test_a_removed_parker_loses_his_block():
    assert table("gaff saf", "parker block ace").night("parker removed", "ace kill gaff").out == ["gaff", "parker"]


def test_a_removed_uranium_enlists_nobody():
    assert seated("uranium ace gaff", recruits=1).play("day0", "uranium removed").rooms["mafia"] == []


@pytest.mark.parametrize(("roles", "reason"), [("ace ace", "repeated"), ("saf elusive", "no_enemy"), ("ace", None)])
def test_which_seatings_are_playable(roles, reason):
    assert PACK.unplayable(roles.split()) == reason


def test_enzo_is_warned_until_he_has_an_action():
    game = table("enzo").game
    kinds = [line.kind for line in PACK.reminders(game, game.player(1))]
    assert kinds == ["idle", "room", "hint", "hint", "one_shots", "notes_left"]
    game = step(PACK, game, Give(1, "stay")).game
    assert "idle" not in [line.kind for line in PACK.reminders(game, game.player(1))]


def test_the_card_says_that_traits_are_off_and_which_still_hold():
    game = table("reddi", ban=True).game
    lines = [line.wording or line.kind for line in PACK.card(game, game.player(1)).remarks]
    assert lines == ["traits_off", "traits_kept", "one_note"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_rules_fit_one_message_and_each_role_has_its_own_icon(language):
    words = Narrator(PACK, language).words
    assert len(words("pack.rules")) < 3000
    assert len({words(f"role-{role.id}.icon") for role in PACK.roles}) == 16
