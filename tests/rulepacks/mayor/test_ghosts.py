"""By night here, `doctor` is the mafia's and `their_doctor` is City Hall's."""

import pytest

from tests.rulepacks.mayor.tables import City, of_kind

FRIGHT = ("mage haunt aide", "madman haunt aide")


def haunted(**options):
    """The first night, with the mage, the madman and the bouncer as ghosts."""
    city = City("day", **options)
    city.turn("madman stop aide", "leader kill mage", "assassin kill madman", "doctor heal bouncer 6")
    return city


def test_a_fallen_loner_gets_a_ghosts_card_and_move_but_no_room():
    city = haunted()
    assert city.card("mage") == ("ghost", {"in_life": {"role": "mage"}})
    assert (city["mage"].side, city.moves("mage")) == ("light", ["haunt"])
    assert not any("mage" in members for members in city.turn().rooms.values())
    assert city.moves("mage") == []


def test_ghosts_who_agree_frighten_a_team_member_out_whatever_they_named_in_life():
    night = haunted().turn(*FRIGHT, "bouncer haunt boss")
    assert night.public == ["report ghosts deputy", "out aide deputy"]
    assert (night.told("madman"), night.told("bouncer")) == (["role aide deputy"], ["in_vain"])


@pytest.mark.parametrize(
    ("quorum", "orders"),
    [
        (2, ["mage haunt aide"]),
        (3, FRIGHT),
        (1, ["mage haunt aide", "madman haunt boss"]),
        (2, ["mage haunt joker", "madman haunt joker"]),
        (1, ["mage haunt joker", "madman haunt joker", "bouncer haunt boss"]),
    ],
)
def test_too_few_a_tie_or_a_loner_comes_to_nothing_and_may_be_repeated(quorum, orders):
    city = haunted(ghost_quorum=quorum)
    night = city.turn(*orders)
    assert (night.public, night.told("mage")) == (["quiet"], ["in_vain"])
    city.turn()
    assert city.turn(*orders).refused == []


def test_a_healed_fright_is_effective_and_binds_only_those_who_named_him():
    city = haunted()
    night = city.turn(*FRIGHT, "their_doctor heal aide 1")
    assert (night.out, night.told("their_doctor")) == ([], ["role aide deputy"])
    city.turn()
    assert city.play("night", *FRIGHT, "bouncer haunt aide", allow_refusals=True).refused == list(FRIGHT)


def test_by_option_a_fright_is_no_attempt():
    night = haunted(doctor_heals_ghosts=False).turn(*FRIGHT, "their_doctor heal aide 1")
    assert (night.out, night.told("their_doctor")) == (["aide"], ["colour aide light"])


def test_ghosts_stories_are_printed_once_each_under_their_common_name():
    night = haunted().turn({"order": FRIGHT[0], "text": "Woo"}, {"order": FRIGHT[1], "text": "Boo"})
    assert of_kind("story", night.public) == ["story ghosts Boo", "story ghosts Woo"]


def test_a_colourless_ghost_picks_a_side_once_in_secret_beside_a_haunt():
    city = City("day", ghost_quorum=1)
    city.turn("assassin kill joker")
    orders = ("joker side dark", "joker pass", "joker side light", "joker haunt aide")
    night = city.play("night", *orders, allow_refusals=True)
    assert night.refused == ["joker side light"]
    assert (night.public, city["joker"].side) == (["report ghosts deputy", "out aide deputy"], "dark")
    city.turn()
    assert city.moves("joker") == ["haunt"]


def test_neither_the_living_nor_a_ghost_with_a_side_picks_one():
    assert haunted().refuses("joker side dark", "mage side dark")
