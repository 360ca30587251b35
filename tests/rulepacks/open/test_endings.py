"""Who wins."""

import pytest

from tests.rulepacks.open.tables import exactly, hang, town

DAY = {"start": "day"}


def after_hanging(last, *roles, **options):
    """Seats `a`, `b`… have these roles, and are all who are left once `last` is hanged."""
    table = exactly(options=DAY | options, **dict(zip("abcdef", roles, strict=False)), last=last)
    dusk = table.play("vote", "a vote last")
    return dusk.outcome, " ".join(dusk.winners)


@pytest.mark.parametrize(
    ("last", "living", "ending"),
    [
        ("goon", "citizen citizen", ("town", "a b")),
        ("goon", "jester survivor", ("town", "b")),
        ("citizen", "goon citizen", ("mafia", "a")),
        ("citizen", "goon lawyer citizen survivor", ("mafia", "a b d")),
        ("citizen", "goon citizen citizen", (None, "")),
        ("citizen", "cultist citizen", ("cult", "a")),
        ("citizen", "goon goon cultist", (None, "")),
        ("citizen", "serial_killer goon", ("alone", "a")),
        ("citizen", "arsonist survivor", ("alone", "a b")),
        ("citizen", "serial_killer goon goon", (None, "")),
        ("citizen", "serial_killer serial_killer", (None, "")),
        ("serial_killer", "black_widow citizen", ("alone", "a")),
        ("jester", "goon citizen", ("mafia", "a last")),
        ("survivor", "goon citizen", ("mafia", "a")),
    ],
)
def test_the_first_line_that_fits_decides(last, living, ending):
    assert after_hanging(last, *living.split()) == ending


def test_a_mafia_that_is_down_to_its_white_flag_counts_as_gone():
    assert after_hanging("goon", "citizen", "goon", "citizen", "citizen", white_flag=1) == ("town", "a c d")
    assert after_hanging("goon", "cultist", "goon", white_flag=1) == ("cult", "a")


def test_a_lone_killer_with_no_shot_left_is_still_one():
    table = exactly(ser="side: alone, abilities: {shoot: {uses: 1}}", ann="citizen", bob="citizen", zoe="citizen")
    assert table.play("night", "ser shoot ann").outcome is None
    assert hang(table, "bob").winners == ["ser"]


def test_nobody_left_is_a_draw():
    table = exactly(goo="goon", bom="bomb", vig="side: town, abilities: {shoot: [self]}")
    dawn = table.play("night", "goo kill bom", "vig shoot vig")
    assert (dawn.outcome, dawn.winners) == ("draw", [])


def test_only_a_hanging_wins_for_a_jester():
    table = town(jes="jester", ter="jester")
    table.play("night", "goo kill ter")
    assert hang(table, "jes").outcome is None
    table.play("night")
    assert {"jes", "ter"} & set(hang(table, "goo").winners) == {"jes"}


@pytest.mark.parametrize(
    ("options", "round_"),
    [({}, ["night", "vote"]), (DAY, ["vote", "night"]), (DAY | {"nightless": True}, ["vote"])],
)
def test_five_rounds_in_which_nobody_leaves_are_a_draw_that_a_survivor_wins(options, round_):
    table = town(options=options, sur="survivor")
    for phase in round_:
        table.play(phase, *["uma vote vic"] * (phase == "vote"))
    *quiet, last = (table.play(phase) for phase in round_ * 5)
    assert not any(each.outcome for each in quiet)
    assert (last.outcome, last.winners) == ("draw", ["sur"])
