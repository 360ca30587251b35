"""A reply's words name the target as its sender named it."""

from rulepacks.hyper import PACK
from tests.rulepacks.hyper.tables import replies, table
from tgmafia.texts import Narrator, plain


def heard(t, night, name):
    return [fact for fact in night.record.facts if fact.kind == "reply" and fact.is_private_for(t[name].seat)]


def worded(t, night, name):
    narrator = Narrator(PACK, "en", [player.name for player in t.game.players])
    texts = (plain(narrator.facts([reply])).replace("\u00a0", " ") for reply in heard(t, night, name))
    return [text.splitlines()[0] for text in texts]


def test_each_of_two_replies_names_its_target_in_words_but_not_in_json():
    t = table("reddi saf", "parker haste reddi")
    night = t.night("reddi check ace", "reddi check saf")
    assert worded(t, night, "reddi") == ["🔍 Check → ace (3): minus", "🔍 Check → saf (2): plus"]
    assert replies(night, "reddi") == ["check minus", "check plus"]
    assert worded(t, night, "parker") == ["⚡ Haste → reddi (1): success"]


def test_a_redirected_reply_names_the_target_that_was_ordered():
    t = table("reddi saf emilia")
    night = t.night("reddi check ace", "emilia redirect reddi saf")
    assert worded(t, night, "reddi") == ["🔍 Check → ace (4): plus"]


def test_a_traits_pick_is_not_named():
    t = table("nezhka saf")
    assert worded(t, t.night(), "nezhka") == ["🌸 Attract: success"]


def test_a_puppet_is_not_told_whom_ace_named():
    t = table("reddi saf")
    t.day("ace vote reddi", "reddi vote ace", "parker ban")
    night = t.night("reddi check ace", "ace puppet reddi check saf")
    assert worded(t, night, "reddi") == ["🔍 Check: plus"]


def test_a_computer_player_matches_each_of_two_answers_to_its_target():
    t = table("reddi saf", "parker haste reddi")
    night = t.night("reddi check ace", "reddi check saf")
    about_ace, about_saf = PACK.clues(heard(t, night, "reddi"), ())
    assert (about_ace.player, about_saf.player) == (t["ace"].seat, t["saf"].seat)
    assert "loner" in about_ace.sides
    assert about_saf.sides == ("town",)
