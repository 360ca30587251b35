import pytest

from tests.rulepacks.hyper.tables import in_force_and_banned, replies, table


def knowing(role, others="", *day):
    """The night of a ban, after a day on which Ace has learned this role."""
    t = table(f"{role} trium {others}")
    t.night(*(["enzo stay"] if "enzo" in f"{role} {others}" else []))
    t.day(f"ace vote {role}", "trium vote ace", "parker ban", *day)
    return t


def test_the_shield_goes_with_a_kill_and_lasts_into_the_day():
    t = table("reddi gaff", "parker block ace")
    night = t.night("ace shield", "ace kill gaff", "reddi kill ace")
    assert (night.out, replies(night, "reddi")) == (["gaff"], ["kill failed"])
    assert t.day("reddi vote ace").out == []


@pytest.mark.parametrize("action", ["guard", "ward"])
def test_any_action_of_annoushkas_undoes_the_shield(action):
    assert replies(table("annoushka").night("ace shield", f"annoushka {action} ace"), "ace") == ["shield failed"]


@in_force_and_banned
def test_t1_he_learns_the_role_he_voted_against(ban):
    assert table("gaff saf", ban=ban).day("ace vote gaff").told("ace") == ([] if ban else ["role gaff gaff"])


@in_force_and_banned
def test_t2_he_has_an_alibi_only_under_the_ban(ban):
    t = table("gaff uranium saf", ban=ban)
    t.night()
    assert t.play("day", "ace alibi", "gaff vote ace", allow_refusals=True).out == ([] if ban else ["ace"])


def test_t2_he_has_no_puppet_without_the_ban():
    t = table("gaff saf")
    t.day("ace vote gaff", "gaff vote ace")
    assert "puppet" not in t.moves("ace")


def test_a_puppet_replaces_an_action_which_is_then_not_spent():
    t = knowing("fox")
    night = t.night("fox ask ace", "ace puppet fox knock trium")
    assert night.told("fox") == ["puppeted", "reply knock home"]
    assert t["fox"].spent == {}


def test_a_puppet_leaves_the_shadow_alone():
    night = knowing("madlena", "enzo").night("ace puppet madlena follow ace", "madlena restore ace")
    assert replies(night, "madlena") == ["shadow nobody", "follow nobody"]


def test_not_twice_running_goes_by_whom_the_puppet_named_himself():
    t = knowing("salvia")
    t.night("salvia heal trium", "ace puppet salvia heal ace")
    t.day()
    assert t.refuses("salvia heal ace", "salvia heal trium")


@pytest.mark.parametrize("order", ["saf kill trium", "saf mark saf"])
def test_a_puppet_fails_if_he_could_not_have_ordered_that(order):
    night = knowing("saf").night(f"ace puppet {order}")
    assert (replies(night, "ace"), night.told("saf")) == (["puppet failed"], [])


@pytest.mark.parametrize("order", ["reddi kill reddi", "reddi heal ace", "trium kill reddi"])
def test_a_puppet_that_ace_knows_to_be_wrong_is_refused(order):
    assert knowing("reddi").refuses(f"ace puppet {order}")


def test_a_puppet_may_take_away_the_block_on_ace_but_not_bring_one():
    night = knowing("enzo").night("enzo block ace", "ace puppet enzo stay", "ace kill trium")
    assert (night.out, replies(night, "enzo")) == (["trium"], ["stay success"])
    night = knowing("enzo").night("ace puppet enzo block ace", "ace kill trium")
    assert (night.told("enzo"), replies(night, "ace")) == ([], ["puppet failed", "kill success"])


@pytest.mark.parametrize(
    ("orders", "out"),
    [
        (["ace blast"], ["ace"]),
        (["ace blast", "ace vote fox"], ["fox", "ace"]),
        (["fox vote ace", "gaff vote ace", "gaff pass"], ["gaff", "ace"]),
        (["fox vote ace", "gaff sway salvia ace"], ["salvia", "ace"]),
        (["fox vote ace", "gaff vote ace", "gaff removed"], ["fox", "gaff", "ace"]),
    ],
)
def test_the_blast_after_a_heal(orders, out):
    t = table("salvia fox gaff uranium")
    assert t.night("salvia heal ace").told("ace") == ["healed"]
    assert t.day(*orders).out == out
