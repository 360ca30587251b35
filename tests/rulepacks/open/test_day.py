"""The vote, the trial, the gallows and last words."""

import pytest

from tests.rulepacks.open.tables import by_day, exactly, hang, next_night, refused, town

MUTE = "side: town, traits: {votes: 0}"


@pytest.mark.parametrize(
    ("orders", "out"),
    [
        (["uma vote wes"], ["wes"]),
        (["uma vote wes", "vic vote xan"], []),
        (["eld vote wes", "vic vote xan"], ["wes"]),
        (["eld vote wes", "vic vote xan", "uma vote xan"], []),
        (["uma vote wes", "vic abstain"], []),
        (["eld vote wes", "vic abstain"], ["wes"]),
        (["uma vote wes", "vic vote wes", "eld abstain"], []),
        (["mut vote wes"], []),
        (["uma vote wes", "mut abstain"], ["wes"]),
    ],
)
def test_the_sole_leader_hangs_if_he_outweighs_the_abstentions(orders, out):
    assert by_day(options={"abstaining": True}, eld="elder", mut=MUTE).play("vote", *orders).out == out


def test_the_ballot_counts_heads_and_so_hides_a_heavy_vote():
    dusk = by_day(options={"secret_votes": True}, eld="elder").play("vote", "eld vote wes", "uma vote xan")
    assert dusk.public == ["total wes 1", "total xan 1", "accused wes 1", "out wes citizen"]


def test_nobody_votes_for_himself_or_abstains_without_the_option():
    assert refused(by_day(), "vote", "uma vote uma", "uma abstain") == ["uma vote uma", "uma abstain"]


@pytest.mark.parametrize(
    ("orders", "out"),
    [
        ([], []),
        (["uma verdict yes", "vic verdict no"], []),
        (["eld verdict yes", "vic verdict no"], ["wes"]),
        (["uma verdict yes", "wes verdict no"], ["wes"]),
    ],
)
def test_a_trial_hangs_on_more_yes_than_no_and_the_accused_has_no_say(orders, out):
    table = by_day(options={"trial": True}, eld="elder")
    assert hang(table, "wes").out == []
    assert table.play("trial", *orders, allow_refusals=True).out == out


def test_there_is_no_trial_without_a_leader():
    table = by_day(options={"trial": True})
    table.play("vote")
    assert table.game.phase == "night"


def test_the_distracted_are_told_and_refused_for_one_day():
    table = town(options={"trial": True, "abstaining": True}, sil="silencer")
    assert table.play("night", "sil distract uma").told("uma") == ["distracted"]
    assert refused(table, "vote", "uma vote goo", "uma abstain", "vic vote wes") == ["uma vote goo", "uma abstain"]
    assert refused(table, "trial", "uma verdict no") == ["uma verdict no"]
    table.play("night")
    assert refused(table, "vote", "uma vote goo") == []


def test_a_pardon_shows_the_role_even_where_roles_are_hidden():
    table = by_day(options={"show_roles": False}, pri="prince")
    assert hang(table, "pri").public[-1] == "spared pri prince"
    table.play("night")
    assert hang(table, "pri").public[-1] == "out pri"


def test_the_ending_waits_for_a_revenge_that_nothing_prevents():
    table = exactly(options={"start": "day"}, ave="avenger", goo="side: mafia, traits: {armour: 1}", zoe="citizen")
    assert hang(table, "ave").outcome is None
    revenge = table.play("revenge", "ave avenge goo", "ave avenge zoe", "goo avenge zoe", allow_refusals=True)
    assert (len(revenge.refused), revenge.out, revenge.outcome) == (2, ["goo"], "town")


def test_a_revenge_sets_off_no_bomb_and_no_other_revenge():
    table = by_day(ave="avenger", bom="side: town, traits: [bomb, vengeful]")
    hang(table, "ave")
    assert (table.play("revenge", "ave avenge bom").out, table.game.phase) == (["bom"], "night")


def test_there_is_no_revenge_with_nobody_left_to_name():
    table = exactly(ave="avenger", goo="side: mafia, abilities: [link]", zoe="side: town, abilities: {link: [self]}")
    table.play("night", "goo link ave zoe", "zoe link zoe goo")
    assert hang(table, "ave").outcome == "draw"


def test_those_who_die_at_night_have_one_message_until_the_vote_closes():
    table = town(vig="vigilante", ser="serial_killer", sil="silencer")
    table.play("night", "goo kill uma", "vig shoot vic", "ser shoot wes", "sil distract vic")
    assert table.play("discussion", "uma last_words Bye").public == ["last_words uma Bye"]
    assert refused(table, "vote", "uma last_words Again", "vic last_words Bye") == ["uma last_words Again"]
    assert refused(table, "night", "wes last_words Late") == ["wes last_words Late"]


def test_the_hanged_speak_in_the_night_after_even_if_a_revenge_comes_between():
    table = by_day(ave="avenger")
    hang(table, "ave")
    table.play("revenge", "ave avenge uma")
    assert refused(table, "night", "ave last_words Bye", "uma last_words Why", "vic last_words Me") == [
        "vic last_words Me"
    ]


def test_a_reprieve_lasts_one_day_and_shows_no_role():
    table = town(gov="governor")
    table.play("night", "gov reprieve uma")
    assert hang(table, "uma").public[-1] == "reprieved uma"
    table.play("night")
    assert hang(table, "uma").out == ["uma"]


def test_a_gunner_fires_in_the_open_as_the_discussion_ends_and_has_two_bullets():
    table = by_day(gun="gunner", bul="bulletproof")
    assert table.play("discussion", "gun fire bul").public == ["fired gun bul", "out bul bulletproof"]
    next_night(table)
    table.play("discussion", "gun fire uma")
    next_night(table)
    assert refused(table, "discussion", "gun fire vic") == ["gun fire vic"]


def test_two_gunners_who_pick_each_other_both_die():
    assert by_day(gun="gunner", ner="gunner").play("discussion", "gun fire ner", "ner fire gun").out == ["gun", "ner"]


def test_a_mayor_who_reveals_himself_counts_three_times():
    table = by_day(may="mayor")
    assert table.play("discussion", "may reveal").public == ["revealed may mayor"]
    assert table.play("vote", "may vote wes", "uma vote xan", "vic vote xan").out == ["wes"]
